/** Lista simplemente ligada de casillas. */
public class Lista {
    private static class Nodo {
        int[] casilla;
        Nodo sig;
    }

    private Nodo cabeza;

    public void agregar(int f, int c) {
        Nodo n = new Nodo();
        n.casilla = new int[] {f, c};
        n.sig = cabeza;
        cabeza = n;
    }

    public boolean vacia() { return cabeza == null; }

    public int[] sacar() {
        int[] p = cabeza.casilla;
        cabeza = cabeza.sig;
        return p;
    }

    public String toString() {
        String s = "";
        for (Nodo n = cabeza; n != null; n = n.sig) s += " (" + n.casilla[0] + "," + n.casilla[1] + ")";
        return vacia() ? " ninguna" : s;
    }
}
