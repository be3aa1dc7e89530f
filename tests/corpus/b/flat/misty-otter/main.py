from estructuras import Lista, Pila


def cargar(nombre):
    with open(nombre) as archivo:
        filas, cols = map(int, archivo.readline().split())
        return [list(archivo.readline().rstrip("\n").ljust(cols)) for _ in range(filas)]


def mostrar(titulo, lab):
    print(f"\n--- {titulo} ---")
    for i, fila in enumerate(lab):
        print(f"fila {i:2}: |{''.join(fila)}|")


def buscar(lab, letra):
    return next((i, f.index(letra)) for i, f in enumerate(lab) if letra in f)


def visitar(lab, pila, f, c):
    salidas = Lista()
    for a, b in [(f - 1, c), (f, c + 1), (f + 1, c), (f, c - 1)]:
        if a in range(len(lab)) and b in range(len(lab[0])) and lab[a][b] in (" ", "t"):
            salidas.agregar((a, b))
    pila.apilar(((f, c), salidas))
    print(f"Entro en {(f, c)}; salidas:", " ".join(map(str, salidas)) or "ninguna")


def resolver(lab):
    inicio, meta = buscar(lab, "s"), buscar(lab, "t")
    print(f"\nInicio: {inicio}   Meta: {meta}")
    pila = Pila()
    visitar(lab, pila, *inicio)
    while pila.cima:
        (f, c), salidas = pila.cima.dato
        if salidas.cabeza is None:
            pila.desapilar()
            if pila.cima:
                lab[f][c] = "x"
                print("Callejón, retrocedo a", pila.cima.dato[0])
            continue
        f, c = salidas.sacar()
        if (f, c) == meta:
            print(f"Entro en {meta}. ¡Llegué a la meta!")
            return
        if lab[f][c] == " ":
            lab[f][c] = "."
            visitar(lab, pila, f, c)
    print("El laberinto no tiene solución.")


while True:
    print("\n1) Resolver un laberinto\n2) Ayuda\n0) Salir")
    try:
        opcion = input("Elige una opción: ").strip()
        if opcion == "0":
            break
        if opcion == "1":
            laberinto = cargar(input("Nombre del archivo: ").strip())
            mostrar("Laberinto original", laberinto)
            resolver(laberinto)
            mostrar("Resultado", laberinto)
        elif opcion == "2":
            print("La primera línea del archivo lleva filas y columnas; después va el laberinto.")
        else:
            print("Opción no válida.")
    except OSError:
        print("No pude abrir el archivo.")
    except EOFError:
        break
print("¡Hasta luego!")
