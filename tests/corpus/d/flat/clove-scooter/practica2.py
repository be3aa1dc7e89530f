# practica 2, el laberinto
# perdon profe esta en español, mi ingles todavia no es muy bueno

print("Holaaa! Bienvenido a mi laberinto :)")
nombre = input("Como se llama el archivo? (con el .txt porfa) ")
archivo = open(nombre)
primera = archivo.readline().split()
filas = int(primera[0])
columnas = int(primera[1])
lab = []
for i in range(filas):
    linea = archivo.readline().replace("\n", "")
    while len(linea) < columnas:
        linea = linea + " "
    lab.append(list(linea))
archivo.close()


def dibujar():
    for fila in lab:
        texto = ""
        for letra in fila:
            texto = texto + letra
        print("|" + texto + "|")


def se_puede(f, c):
    try:
        if lab[f][c] == " " or lab[f][c] == "t":
            return True
        else:
            return False
    except IndexError:
        return False


def mirar(f, c):
    lista = []
    if se_puede(f - 1, c) == True:
        lista.append([f - 1, c])
    if se_puede(f, c + 1) == True:
        lista.append([f, c + 1])
    if se_puede(f + 1, c) == True:
        lista.append([f + 1, c])
    if se_puede(f, c - 1) == True:
        lista.append([f, c - 1])
    return lista


print("Vale, tiene", filas, "filas y", columnas, "columnas. Es asi:")
dibujar()
for i in range(filas):
    for j in range(columnas):
        if lab[i][j] == "s":
            inicio = [i, j]
        if lab[i][j] == "t":
            meta = [i, j]
print("Salgo de", inicio, "y quiero llegar a", meta, "... vamos!")

pila = [[inicio, mirar(inicio[0], inicio[1])]]
gane = False
while len(pila) > 0 and gane == False:
    aqui = pila[len(pila) - 1][0]
    opciones = pila[len(pila) - 1][1]
    print("Estoy en", aqui, "y puedo ir a", opciones)
    if len(opciones) > 0:
        if aqui != inicio:
            lab[aqui[0]][aqui[1]] = "."
        sig = opciones.pop(0)
        print("   pues me voy a", sig)
        if lab[sig[0]][sig[1]] == "t":
            gane = True
        else:
            pila.append([sig, mirar(sig[0], sig[1])])
    else:
        if aqui != inicio:
            lab[aqui[0]][aqui[1]] = "x"
        print("   uy, por aqui nada, retrocedo")
        pila.pop()

if gane:
    print("LLEGUE A LA META!!!")
else:
    print("Lo siento, no tiene solucion :(")
dibujar()
print("Gracias por probarlo, chao")
