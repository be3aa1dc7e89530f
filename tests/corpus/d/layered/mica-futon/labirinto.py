# Trabalho de grafos. Cada linha da matriz de adjacência é um inteiro:
# o bit j da linha i vale 1 se existe aresta i-j (gasta menos memória).


def ler(msg=""):
    t = input(msg).strip()
    while not t:
        t = input().strip()
    return t


def carregar():
    larg = int(ler("Largura: "))
    alt = int(ler("Altura: "))
    prof = int(ler("Andares: "))
    print("Cole o mapa, começando pelo andar mais alto:")
    casas = []
    for k in range(alt * prof):
        for x, letra in enumerate(ler()[:larg]):
            if letra == "S":
                origem = len(casas)
            if letra == "E":
                destino = len(casas)
            if letra != "X":
                casas.append((x, k % alt, k // alt))
    numero = {c: i for i, c in enumerate(casas)}
    matriz = [0] * len(casas)
    for i, (x, y, z) in enumerate(casas):
        for viz in ((x + 1, y, z), (x, y + 1, z), (x, y, z + 1)):
            if viz in numero:
                matriz[i] |= 1 << numero[viz]
                matriz[numero[viz]] |= 1 << i
    return casas, matriz, origem, destino


def rumo(a, b):
    if a[0] != b[0]:
        return "Leste" if b[0] > a[0] else "Oeste"
    if a[1] != b[1]:
        return "Sul" if b[1] > a[1] else "Norte"
    return "Descer" if b[2] > a[2] else "Subir"


def resolver(casas, matriz, origem, destino):
    vistos, fila, pai = 1 << origem, [origem], {}
    for i in fila:
        novos = matriz[i] & ~vistos
        vistos |= novos
        while novos:
            j = novos.bit_length() - 1
            novos ^= 1 << j
            pai[j] = i
            fila.append(j)
    if destino not in pai:
        print("Que pena, este labirinto não tem solução.")
        return
    passos = []
    while destino != origem:
        passos.insert(0, rumo(casas[pai[destino]], casas[destino]))
        destino = pai[destino]
    print("Melhor trajeto:", ", ".join(passos) + ".")
    print("São", len(passos), "passos ao todo.")


grafo = carregar()
while True:
    op = ler("\n[T]rocar de mapa   [R]esolver   [F]echar\nSua escolha? ").upper()
    if op == "T":
        grafo = carregar()
    elif op == "R":
        resolver(*grafo)
    elif op == "F":
        print("Até logo!")
        break
    else:
        print("Não entendi.")
