from estructuras import Lista, Pila


def cargar(nombre):
    with open(nombre) as f:
        lineas = f.read().splitlines()
    filas, cols = (int(x) for x in lineas[0].split())
    lineas += [""] * filas
    return [list(x.ljust(cols)) for x in lineas[1:filas + 1]]


def dibujar(titulo, lab):
    print("\n--", titulo, "--")
    for fila in lab:
        print(" ".join(fila))
    print()


def buscar(lab, letra):
    return next((i, j) for i, f in enumerate(lab) for j, x in enumerate(f) if x == letra)


def vecinos(lab, i, j):
    lista = Lista()
    for a, b in (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1):
        if 0 <= a < len(lab) and 0 <= b < len(lab[0]) and lab[a][b] not in "#.xs":
            lista.agregar((a, b))
    print(f"Estoy en {(i, j)}; opciones:", " ".join(map(str, lista)) or "ninguna")
    return lista


def resolver(lab):
    inicio, meta = buscar(lab, "s"), buscar(lab, "t")
    print("Inicio:", inicio, " Meta:", meta)
    pila = Pila()
    pila.apilar((inicio, vecinos(lab, *inicio)))
    while True:
        (i, j), opciones = pila.cima()
        if opciones.vacia():
            pila.sacar()
            if pila.vacia():
                print("El laberinto no tiene solución.")
                return
            lab[i][j] = "x"
            print("  Sin salida, retrocedo a", pila.cima()[0])
            continue
        i, j = opciones.sacar()
        if (i, j) == meta:
            print(f"¡Llegué a la meta en {meta}!")
            return
        if lab[i][j] == " ":
            lab[i][j] = "."
            pila.apilar(((i, j), vecinos(lab, i, j)))


actual = None
while True:
    print("1) Cargar laberinto\n2) Resolver\n0) Salir")
    try:
        op = input("Elige una opción: ").strip()
        if op == "0":
            break
        if op == "1":
            actual = cargar(input("Nombre del archivo: ").strip())
            print("Cargado.")
        elif op == "2" and actual:
            copia = [f[:] for f in actual]
            dibujar("Laberinto", copia)
            resolver(copia)
            dibujar("Resultado", copia)
        else:
            print("Opción no válida (¿ya cargaste un archivo?)")
    except OSError:
        print("No se pudo abrir el archivo.")
    except EOFError:
        break
