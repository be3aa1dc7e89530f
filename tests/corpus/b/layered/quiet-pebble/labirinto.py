def ler():
    largura = int(input("Largura: "))
    altura = int(input("Altura: "))
    andares = int(input("Andares: "))
    print("Digite o labirinto:")
    linhas = [input().strip() for _ in range(altura * andares)]
    adj = {}
    inicio = fim = None
    for i, linha in enumerate(linhas):
        for x, letra in enumerate(linha[:largura]):
            v = (x, i % altura, i // altura)
            if letra != "X":
                adj[v] = []
            if letra == "S":
                inicio = v
            elif letra == "E":
                fim = v
    for x, y, z in adj:
        opcoes = {"N": (x, y - 1, z), "S": (x, y + 1, z), "E": (x + 1, y, z),
                  "W": (x - 1, y, z), "U": (x, y, z - 1), "D": (x, y, z + 1)}
        adj[x, y, z] = [(k, v) for k, v in opcoes.items() if v in adj]
    return adj, inicio, fim


def buscar(adj, inicio, fim):
    rota = {inicio: ""}
    fila = [inicio]
    for atual in fila:
        for letra, v in adj.get(atual, []):
            if v not in rota:
                rota[v] = rota[atual] + letra
                fila.append(v)
    return rota.get(fim)


dados = ler()
while True:
    op = input("[1] Resolver  [2] Novo labirinto  [0] Sair\n>> ").strip()
    if op == "0":
        break
    if op == "2":
        dados = ler()
    if op == "1":
        r = buscar(*dados)
        if r is None:
            print("Não há caminho até a saída.")
        else:
            print(f"Custo mínimo: {len(r)}")
            print("Trajeto: " + "-".join(r))
