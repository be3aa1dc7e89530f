class Nodo:
    def __init__(self, dato):
        self.dato = dato
        self.sig = None


class Lista:
    def __init__(self):
        self.cabeza = None

    def vacia(self):
        return self.cabeza is None

    def agregar(self, dato):
        if self.vacia():
            self.cabeza = Nodo(dato)
            return
        n = self.cabeza
        while n.sig:
            n = n.sig
        n.sig = Nodo(dato)

    def sacar(self):
        n = self.cabeza
        self.cabeza = n.sig
        return n.dato

    def __iter__(self):
        n = self.cabeza
        while n:
            yield n.dato
            n = n.sig


class Pila(Lista):
    def apilar(self, dato):
        n = Nodo(dato)
        n.sig = self.cabeza
        self.cabeza = n

    def cima(self):
        return self.cabeza.dato
