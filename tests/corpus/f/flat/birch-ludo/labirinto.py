# Trabalho 2 - labirinto (busca em profundidade)
import sys

sys.setrecursionlimit(20000)

DESENHO = """\
#s####
#   ##
# # ##
# ####
#   t#
######"""

lab = [list(x) for x in DESENHO.split("\n")]
passo = 0


def fala(texto):
    global passo
    passo += 1
    print("%dº passo: %s" % (passo, texto))


def mostra():
    print("+" + "-" * len(lab[0]) + "+")
    for linha in lab:
        print("|" + "".join(linha) + "|")
    print("+" + "-" * len(lab[0]) + "+")


def acha(matriz, letra):
    for i in range(len(matriz)):
        if letra in matriz[i]:
            return [i, matriz[i].index(letra)]


def livre(i, j):
    try:
        return lab[i][j] in " t"
    except IndexError:  # saiu do mapa
        return False


def anda(pos):
    i, j = pos
    if lab[i][j] == "t":
        fala(f"cheguei em {pos}, é a saída!")
        return True
    if pos != inicio:
        lab[i][j] = "."
    opcoes = [v for v in ([i - 1, j], [i, j + 1], [i + 1, j], [i, j - 1]) if livre(*v)]
    fala(f"estou em {pos}, opções {opcoes}")
    while opcoes:
        prox = opcoes.pop(0)
        if not livre(*prox):
            continue
        if anda(prox):
            return True
        fala(f"voltei para {pos}, sobrou {opcoes}")
    if pos != inicio:
        lab[i][j] = "x"
    return False


inicio, fim = acha(lab, "s"), acha(lab, "t")
print("Oi professor! Esse é o labirinto:")
mostra()
print("Começa em", inicio, "e termina em", fim)
print("Deu certo, tem caminho :D" if anda(inicio) else "Que pena, não tem solução :/")
mostra()
print("Valeu!")
