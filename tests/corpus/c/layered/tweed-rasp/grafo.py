"""Grafo em listas de adjacência e busca em largura bidirecional."""

RUMOS = {(0, -1, 0): "norte", (0, 1, 0): "sul", (0, 0, 1): "leste",
         (0, 0, -1): "oeste", (-1, 0, 0): "sobe", (1, 0, 0): "desce"}


def montar(casas):
    adj = {}
    for a, l, c in casas:
        perto = [(a + i, l + j, c + k) for i, j, k in RUMOS]
        adj[a, l, c] = [p for p in perto if p in casas]
    return adj


def subir(pais, v):
    trilha = []
    while v is not None:
        trilha.append(v)
        v = pais[v]
    return trilha


def buscar(adj, origem, destino):
    pais = [{origem: None}, {destino: None}]
    frentes = [[origem], [destino]]
    lado = 0
    while frentes[0] and frentes[1]:
        nova = []
        for u in frentes[lado]:
            for v in adj[u]:
                if v in pais[lado]:
                    continue
                pais[lado][v] = u
                if v in pais[1 - lado]:
                    return subir(pais[0], v)[::-1] + subir(pais[1], v)[1:]
                nova.append(v)
        frentes[lado] = nova
        lado = 1 - lado
    return None
