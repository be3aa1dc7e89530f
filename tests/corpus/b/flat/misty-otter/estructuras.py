class Nodo:
    def __init__(self, dato, sig=None):
        self.dato, self.sig = dato, sig


class Lista:
    def __init__(self):
        self.cabeza = self.cola = None

    def agregar(self, dato):
        nuevo = Nodo(dato)
        if self.cabeza:
            self.cola.sig = nuevo
        else:
            self.cabeza = nuevo
        self.cola = nuevo

    def sacar(self):
        dato, self.cabeza = self.cabeza.dato, self.cabeza.sig
        return dato

    def __iter__(self):
        n = self.cabeza
        while n:
            yield n.dato
            n = n.sig


class Pila:
    def __init__(self):
        self.cima = None

    def apilar(self, dato):
        self.cima = Nodo(dato, self.cima)

    def desapilar(self):
        self.cima = self.cima.sig
