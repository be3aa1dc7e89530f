import heapq

RUMOS = {"Norte": (0, -1, 0), "Sul": (0, 1, 0), "Leste": (0, 0, 1),
         "Oeste": (0, 0, -1), "Cima": (-1, 0, 0), "Baixo": (1, 0, 0)}


class Grafo:
    """Listas de adjacência indexadas por (andar, linha, coluna)."""

    def __init__(self, linhas, altura):
        self.adj = {}
        for n, linha in enumerate(linhas):
            for col, letra in enumerate(linha):
                v = (n // altura, n % altura, col)
                if letra != "X":
                    self.adj[v] = []
                if letra == "S":
                    self.inicio = v
                elif letra == "E":
                    self.saida = v
        for v, lista in self.adj.items():
            for rumo, d in RUMOS.items():
                u = tuple(p + q for p, q in zip(v, d))
                if u in self.adj:
                    lista.append((u, rumo))

    def palpite(self, v):
        return sum(abs(p - q) for p, q in zip(v, self.saida))

    def a_estrela(self):
        fila = [(0, 0, self.inicio, ())]
        fechados = set()
        while fila:
            _, g, v, rota = heapq.heappop(fila)
            if v == self.saida:
                return rota
            if v in fechados:
                continue
            fechados.add(v)
            for u, rumo in self.adj[v]:
                if u not in fechados:
                    heapq.heappush(fila, (g + 1 + self.palpite(u), g + 1, u, rota + (rumo,)))
        return None
