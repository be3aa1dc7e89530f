from grafo import Grafo


def ler():
    int(input("Largura: "))
    altura = int(input("Altura: "))
    andares = int(input("Andares: "))
    print("Digite o mapa, começando pelo andar mais alto:")
    linhas = []
    while len(linhas) < altura * andares:
        linhas += input().split()
    return Grafo(linhas, altura)


if __name__ == "__main__":
    g = ler()
    while True:
        print("\n(a) Estimar o custo\n(b) Caminho mais curto\n(c) Outro labirinto\n(x) Sair")
        op = input("Sua escolha? ").strip().lower()
        if op == "a":
            print("Estimativa (Manhattan):", g.palpite(g.inicio))
        elif op == "b":
            rota = g.a_estrela()
            if rota is None:
                print("Não existe caminho até a saída.")
            else:
                print(" -> ".join(rota))
                print(f"Total de {len(rota)} passo(s).")
        elif op == "c":
            g = ler()
        elif op == "x":
            print("Tchau!")
            break
        else:
            print("Opção inválida.")
