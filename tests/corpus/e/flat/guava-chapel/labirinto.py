# Trabalho 1 - Estruturas de Dados (com o bonus)

class Fila:
    """lista ligada circular, guardo so o ultimo no"""
    def __init__(self):
        self.ultimo = None
        self.n = 0

    def inserir(self, v):
        no = {"valor": v}
        if self.n == 0:
            no["prox"] = no
        else:
            no["prox"] = self.ultimo["prox"]
            self.ultimo["prox"] = no
        self.ultimo = no
        self.n += 1

    def retirar(self):
        primeiro = self.ultimo["prox"]
        self.ultimo["prox"] = primeiro["prox"]
        self.n -= 1
        return primeiro["valor"]

    def __str__(self):
        texto, no = "", self.ultimo
        for _ in range(self.n):
            no = no["prox"]
            texto += "[%d;%d] " % no["valor"]
        return texto or "nenhuma"


def ler(nome):
    arq = open(nome)
    nl, nc = [int(x) for x in arq.readline().split()]
    lab = []
    for _ in range(nl):
        linha = arq.readline().strip()
        lab.append(list(linha.ljust(nc)))
    arq.close()
    return lab


def mostrar(titulo, lab):
    print("\n>>> " + titulo)
    for i in range(len(lab)):
        print("L%02d |%s|" % (i, "".join(lab[i])))


def procurar(lab):
    onde = {lab[i][j]: (i, j) for i in range(len(lab)) for j in range(len(lab[i]))}
    return onde["s"], onde["t"]


def empilhar(lab, pilha, p):
    saidas = Fila()
    for i, j in ((p[0] - 1, p[1]), (p[0], p[1] + 1), (p[0] + 1, p[1]), (p[0], p[1] - 1)):
        if 0 <= i < len(lab) and 0 <= j < len(lab[0]) and lab[i][j] in " t":
            saidas.inserir((i, j))
    pilha.append((p, saidas))
    print("Entrei em [%d;%d]." % p, "Saídas:", saidas)


lab = ler(input("Digite o nome do arquivo do labirinto: "))
mostrar("ENUNCIADO", lab)
inicio, fim = procurar(lab)
print("\n>>> PASSOS")
pilha = []
empilhar(lab, pilha, inicio)
while pilha:
    atual, saidas = pilha[-1]
    if saidas.n > 0:
        p = saidas.retirar()
        if p == fim:
            print("Entrei em [%d;%d]. Cheguei ao destino!" % p)
            break
        lab[p[0]][p[1]] = "."
        empilhar(lab, pilha, p)
    else:
        pilha.pop()
        if pilha:
            lab[atual[0]][atual[1]] = "x"
            print("Beco sem saída, volto para [%d;%d]" % pilha[-1][0])
else:
    print("A pilha esvaziou: o labirinto não tem solução.")
mostrar("RESPOSTA", lab)
