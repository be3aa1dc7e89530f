"""Tarea de grafos: laberinto de varios pisos resuelto con A*."""
import heapq
from itertools import product

RUMBOS = {"Arriba": (-1, 0, 0), "Abajo": (1, 0, 0), "Oeste": (0, 0, -1),
          "Este": (0, 0, 1), "Norte": (0, -1, 0), "Sur": (0, 1, 0)}


def cargar():
    ancho = int(input("Ancho: "))
    alto = int(input("Alto: "))
    pisos = int(input("Número de pisos: "))
    print("Escriba el laberinto, empezando por el piso superior:")
    libres, marcas = set(), {}
    for p, f in product(range(pisos), range(alto)):
        while not (fila := input().strip()):
            continue
        for c in range(ancho):
            marcas[fila[c]] = (p, f, c)
            if fila[c] != "X":
                libres.add((p, f, c))
    grafo = {v: [] for v in libres}
    for v, (rumbo, delta) in product(libres, RUMBOS.items()):
        u = tuple(a + b for a, b in zip(v, delta))
        if u in libres:
            grafo[v].append((u, rumbo))
    return grafo, marcas["S"], marcas["E"]


def manhattan(a, b):
    return sum(abs(i - j) for i, j in zip(a, b))


def a_estrella(grafo, inicio, meta):
    abiertos = [(0, 0, inicio, None)]
    cerrados = {}
    while abiertos:
        _, g, v, origen = heapq.heappop(abiertos)
        if v in cerrados:
            continue
        cerrados[v] = origen
        if v == meta:
            ruta = []
            while cerrados[v]:
                v, rumbo = cerrados[v]
                ruta.insert(0, rumbo)
            return ruta
        for u, rumbo in grafo[v]:
            heapq.heappush(abiertos, (g + 1 + manhattan(u, meta), g + 1, u, (v, rumbo)))
    return None


datos = cargar()
while True:
    print("\n a) Cargar otro laberinto\n b) Cota inferior (Manhattan)\n c) Buscar el camino más corto\n d) Salir")
    opcion = input("¿Qué desea hacer? ").strip().lower()
    if opcion == "a":
        datos = cargar()
    elif opcion == "b":
        print("Como mínimo harían falta", manhattan(datos[1], datos[2]), "pasos.")
    elif opcion == "c":
        camino = a_estrella(*datos)
        if camino is None:
            print("No existe ningún camino hasta la salida.")
        else:
            print("Camino:", ", ".join(camino))
            print(f"Longitud: {len(camino)} pasos")
    elif opcion == "d":
        print("¡Hasta luego!")
        break
    else:
        print("Opción no válida.")
