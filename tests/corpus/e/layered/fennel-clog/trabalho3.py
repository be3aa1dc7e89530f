# Trabalho 3 - Estruturas de Dados - Bellman-Ford
INFINITO = 10 ** 9


def carregar():
    global lista, inicio, saida, L, A
    L = int(input("Largura: "))
    A = int(input("Altura: "))
    P = int(input("Profundidade: "))
    print("Digite o mapa:")
    tudo = ""
    while len(tudo) < L * A * P:
        tudo = tudo + input().strip()
    inicio = tudo.find("S")
    saida = tudo.find("E")
    lista = []
    for v in range(len(tudo)):
        andar, linha, coluna = posicao(v)
        viz = []
        if linha != 0: viz.append((v - L, "Norte"))
        if linha != A - 1: viz.append((v + L, "Sul"))
        if coluna != L - 1: viz.append((v + 1, "Leste"))
        if coluna != 0: viz.append((v - 1, "Oeste"))
        if andar != 0: viz.append((v - L * A, "Cima"))
        if andar != P - 1: viz.append((v + L * A, "Baixo"))
        lista.append([p for p in viz if tudo[p[0]] != "X" and tudo[v] != "X"])


def posicao(v):
    return v // (L * A), v // L % A, v % L


def resolver():
    dist = [INFINITO] * len(lista)
    pai = {}
    dist[inicio] = 0
    mudou = True
    while mudou:
        mudou = False
        for u in range(len(lista)):
            for v, nome in lista[u]:
                if dist[u] + 1 < dist[v]:
                    dist[v] = dist[u] + 1
                    pai[v] = (u, nome)
                    mudou = True
    if dist[saida] == INFINITO:
        print("Não existe caminho até a saída.")
        return
    linhas = []
    v = saida
    while v != inicio:
        linhas.insert(0, "| %5d | %-7s | %5d | %5d | %6d |" % (dist[v], pai[v][1], *posicao(v)))
        v = pai[v][0]
    print("| Passo | Direção | Andar | Linha | Coluna |")
    print("|-------|---------|-------|-------|--------|")
    print("\n".join(linhas))
    print("Custo mínimo:", dist[saida])


carregar()
while True:
    print("\n0 - Sair\n1 - Trocar labirinto\n2 - Menor caminho")
    op = input("Opção: ").strip()
    if op == "0":
        break
    if op == "1":
        carregar()
    if op == "2":
        resolver()
