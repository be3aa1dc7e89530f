"""Trabalho 2 - labirinto com busca em profundidade (com o bônus do arquivo)."""
from collections import deque
from dataclasses import dataclass

RUMOS = {"cima": (-1, 0), "direita": (0, 1), "baixo": (1, 0), "esquerda": (0, -1)}


@dataclass
class Parada:
    casa: tuple
    saidas: deque


class Labirinto:
    def __init__(self, caminho):
        with open(caminho, encoding="utf-8") as arq:
            self.alt, self.larg = map(int, arq.readline().split())
            self.m = [list(arq.readline().rstrip("\r\n").ljust(self.larg)[:self.larg]) for _ in range(self.alt)]

    def __str__(self):
        borda = "+" + "-" * self.larg + "+"
        return "\n".join([borda] + ["|" + "".join(f) + "|" for f in self.m] + [borda])

    def achar(self, letra):
        return next((i, f.index(letra)) for i, f in enumerate(self.m) if letra in f)

    def saidas(self, casa):
        for nome, (di, dj) in RUMOS.items():
            i, j = casa[0] + di, casa[1] + dj
            if 0 <= i < self.alt and 0 <= j < self.larg and self.m[i][j] in " t":
                yield nome, (i, j)

    def marcar(self, casa, sinal):
        if self.m[casa[0]][casa[1]] not in "st":
            self.m[casa[0]][casa[1]] = sinal


def resolver(lab):
    inicio, fim = lab.achar("s"), lab.achar("t")
    print(f"Partida: {inicio}   Chegada: {fim}")
    pilha = [Parada(inicio, deque(lab.saidas(inicio)))]
    while pilha:
        p = pilha[-1]
        if p.casa == fim:
            print(f"Em {p.casa}: cheguei!")
            return True
        opcoes = " / ".join(nome for nome, _ in p.saidas) or "nenhuma"
        print(f"Em {p.casa}, opções: {opcoes}", end=" ... ")
        if p.saidas:
            nome, casa = p.saidas.popleft()
            print("sigo para", nome)
            lab.marcar(casa, ".")
            pilha.append(Parada(casa, deque(lab.saidas(casa))))
        else:
            print("recuo")
            lab.marcar(pilha.pop().casa, "x")
    return False


while True:
    try:
        nome_arq = input("Nome do arquivo (vazio para sair): ").strip()
    except EOFError:
        break
    if not nome_arq:
        break
    try:
        labirinto = Labirinto(nome_arq)
    except (OSError, ValueError):
        print("Não consegui ler esse arquivo.")
        continue
    print("\nEnunciado:", labirinto, sep="\n")
    print("Caminho encontrado." if resolver(labirinto) else "Labirinto sem solução.")
    print("Resultado:", labirinto, sep="\n")
print("Até logo!")
