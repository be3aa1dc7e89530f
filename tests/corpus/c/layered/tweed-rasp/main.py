from grafo import RUMOS, buscar, montar


def ler():
    int(input("Largura....: "))
    altura = int(input("Altura.....: "))
    andares = int(input("Andares....: "))
    print("Cole o mapa aí:")
    casas, n = {}, 0
    while n < altura * andares:
        linha = input().strip()
        if linha:
            for c, letra in enumerate(linha):
                if letra != "X":
                    casas[n // altura, n % altura, c] = letra
            n += 1
    onde = {letra: p for p, letra in casas.items()}
    return montar(casas), onde["S"], onde["E"]


adj, ini, fim = ler()
while True:
    print("\na) Chutar o custo\nb) Achar o melhor caminho\nc) Trocar de mapa\nd) Sair")
    op = input("O que vai ser? ").strip().lower()
    if op == "a":
        print("Chute (Manhattan):", sum(abs(p - q) for p, q in zip(ini, fim)))
    elif op == "b":
        t = buscar(adj, ini, fim)
        if t is None:
            print("Poxa, não tem como chegar na saída.")
        else:
            print("; ".join(RUMOS[tuple(b - a for a, b in zip(u, v))] for u, v in zip(t, t[1:])))
            print(f"Deu {len(t) - 1} passo(s) no total.")
    elif op == "c":
        adj, ini, fim = ler()
    elif op == "d":
        print("Valeu, boa noite!")
        break
    else:
        print("Não entendi.")
