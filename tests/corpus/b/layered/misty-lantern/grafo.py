class Grafo:
    def __init__(self):
        self.vecinos = {}
        self.inicio = self.salida = None

    def anchura(self):
        cola = [(self.inicio, [])]
        vistos = {self.inicio}
        while cola:
            nodo, camino = cola.pop(0)
            if nodo == self.salida:
                return camino
            for otro, nombre in self.vecinos[nodo]:
                if otro not in vistos:
                    vistos.add(otro)
                    cola.append((otro, camino + [nombre]))
        return None
