# Trabalho de Estruturas de Dados - labirinto
from collections import deque


class Labirinto:
    def __init__(self):
        self.n, self.m = map(int, input("Digite linhas e colunas: ").split())
        print("Agora digite o labirinto:")
        self.g = [list(input().ljust(self.m)) for _ in range(self.n)]
        self.vistos = set()

    def imprimir(self):
        for i, linha in enumerate(self.g):
            print(f"{i:02d}  {''.join(linha)}")

    def achar(self, letra):
        for i in range(self.n):
            if letra in self.g[i]:
                return i, self.g[i].index(letra)

    def chave(self, i, j):
        return i * 10 + j

    def livre(self, i, j):
        if i < 0 or j < 0 or i >= self.n or j >= self.m:
            return False
        return self.g[i][j] != "#" and self.chave(i, j) not in self.vistos

    def abrir(self, i, j):
        self.vistos.add(self.chave(i, j))
        vizinhos = [(i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)]
        opcoes = deque(v for v in vizinhos if self.livre(*v))
        print(f"Visitando {(i, j)} -> opções {list(opcoes)}")
        return i, j, opcoes

    def resolver(self):
        inicio, alvo = self.achar("s"), self.achar("t")
        print("Partida:", inicio, "Chegada:", alvo)
        pilha = [self.abrir(*inicio)]
        while pilha:
            i, j, opcoes = pilha[-1]
            if opcoes:
                a, b = opcoes.popleft()
                if (a, b) == alvo:
                    print(f"Visitando {alvo} -> cheguei!")
                    return True
                if self.livre(a, b):
                    self.g[a][b] = "."
                    pilha.append(self.abrir(a, b))
            else:
                pilha.pop()
                if pilha:
                    self.g[i][j] = "x"
                    print("Sem saída, voltando para", pilha[-1][:2])
        return False


lab = Labirinto()
print("\nProblema:")
lab.imprimir()
print("Labirinto resolvido." if lab.resolver() else "Não existe solução.")
print("Resultado final:")
lab.imprimir()
