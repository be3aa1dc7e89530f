# Tarea de grafos: laberinto por pisos
from grafo import Grafo

NOMBRES = {(0, -1, 0): "Norte", (0, 1, 0): "Sur", (0, 0, 1): "Este",
           (0, 0, -1): "Oeste", (-1, 0, 0): "Arriba", (1, 0, 0): "Abajo"}


def cargar():
    ancho = int(input("Ancho: "))
    alto = int(input("Alto: "))
    pisos = int(input("Pisos: "))
    print("Escribe el mapa, empezando por el piso superior:")
    g = Grafo()
    for p in range(pisos):
        for f in range(alto):
            fila = ""
            while fila == "":
                fila = input().strip()
            for c in range(ancho):
                if fila[c] != "X":
                    g.vecinos[p, f, c] = []
                if fila[c] == "S":
                    g.inicio = (p, f, c)
                if fila[c] == "E":
                    g.salida = (p, f, c)
    for (p, f, c), lista in g.vecinos.items():
        for (a, b, d), nombre in NOMBRES.items():
            if (p + a, f + b, c + d) in g.vecinos:
                lista.append(((p + a, f + b, c + d), nombre))
    return g


print("¡Bienvenido al laberinto!")
mapa = cargar()
while True:
    print("\na) Cargar otro laberinto\nb) Buscar el camino más corto\nc) Salir")
    opcion = input("Elige una opción: ").strip().lower()
    if opcion == "a":
        mapa = cargar()
    elif opcion == "b":
        camino = mapa.anchura()
        if camino is None:
            print("No existe ningún camino hasta la salida.")
        else:
            print("Camino más corto:", ", ".join(camino))
            print("Número de pasos:", len(camino))
    elif opcion == "c":
        print("¡Hasta luego!")
        break
    else:
        print("Opción no válida.")
