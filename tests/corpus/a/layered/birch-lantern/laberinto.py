# Práctica de grafos: laberinto por niveles
import heapq


def linea(mensaje=""):
    texto = input(mensaje).strip()
    while not texto:
        texto = input().strip()
    return texto


class Laberinto:
    def __init__(self):
        an = int(linea("Ancho: "))
        al = int(linea("Alto: "))
        pisos = int(linea("Número de pisos: "))
        print("Escribe el mapa, empezando por el piso de arriba:")
        celdas = "".join(linea() for _ in range(al * pisos))
        self.inicio, self.salida = celdas.index("S"), celdas.index("E")
        self.vecinos = [[] for _ in celdas]
        for i, c in enumerate(celdas):
            if c == "X":
                continue
            for cabe, j, ida, vuelta in (
                (i % an < an - 1, i + 1, "este", "oeste"),
                (i // an % al < al - 1, i + an, "sur", "norte"),
                (i // (an * al) < pisos - 1, i + an * al, "abajo", "arriba"),
            ):
                if cabe and celdas[j] != "X":
                    self.vecinos[i].append((j, ida))
                    self.vecinos[j].append((i, vuelta))

    def dijkstra(self):
        monton, cerrados = [(0, self.inicio, ())], set()
        while monton:
            coste, v, ruta = heapq.heappop(monton)
            if v == self.salida:
                return ruta
            if v in cerrados:
                continue
            cerrados.add(v)
            for u, rumbo in self.vecinos[v]:
                if u not in cerrados:
                    heapq.heappush(monton, (coste + 1, u, ruta + (rumbo,)))
        return None


print("*** EL LABERINTO ***")
lab = Laberinto()
while True:
    op = linea("\na) Buscar el camino más corto\nb) Otro laberinto\nc) Terminar\nOpción: ").lower()
    if op == "a":
        ruta = lab.dijkstra()
        if ruta is None:
            print("No hay forma de llegar a la salida.")
        else:
            print("Camino:", ", ".join(ruta) + ".")
            print(f"En total son {len(ruta)} pasos.")
    elif op == "b":
        lab = Laberinto()
    elif op == "c":
        print("¡Hasta luego!")
        break
    else:
        print("Opción no válida.")
