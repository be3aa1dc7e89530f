import java.util.*;

public class Laberinto {
    static class Nodo {
        int piso, fila, col;
        List<Nodo> vecinos = new ArrayList<>();

        String hacia(Nodo o) {
            if (o.piso != piso) return o.piso > piso ? "arriba" : "abajo";
            if (o.fila != fila) return o.fila > fila ? "sur" : "norte";
            return o.col > col ? "este" : "oeste";
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("=========== PRACTICA 4: LABERINTO 3D ===========");
        int[] dim = new int[3];
        String[] nombres = {"el ancho", "el alto", "la profundidad"};
        for (int i = 0; i < 3; i++) {
            System.out.print("Ingrese " + nombres[i] + ": ");
            dim[i] = sc.nextInt();
        }
        System.out.println("Ingrese el mapa:");
        Map<List<Integer>, Nodo> nodos = new LinkedHashMap<>();
        Nodo inicio = null, meta = null;
        for (int p = 0; p < dim[2]; p++)
            for (int f = 0; f < dim[1]; f++) {
                char[] letras = sc.next().toCharArray();
                for (int c = 0; c < dim[0]; c++) {
                    if (letras[c] == 'X') continue;
                    Nodo n = new Nodo();
                    n.piso = p; n.fila = f; n.col = c;
                    for (List<Integer> clave : List.of(List.of(p - 1, f, c), List.of(p, f - 1, c), List.of(p, f, c - 1))) {
                        Nodo otro = nodos.get(clave);
                        if (otro != null) { otro.vecinos.add(n); n.vecinos.add(otro); }
                    }
                    nodos.put(List.of(p, f, c), n);
                    if (letras[c] == 'S') inicio = n;
                    if (letras[c] == 'E') meta = n;
                }
            }

        long t0 = System.nanoTime();
        Map<Nodo, Nodo> padre = new HashMap<>();
        Deque<Nodo> cola = new ArrayDeque<>(List.of(inicio));
        padre.put(inicio, inicio);
        while (!cola.isEmpty() && !padre.containsKey(meta)) {
            Nodo actual = cola.remove();
            for (Nodo v : actual.vecinos)
                if (padre.putIfAbsent(v, actual) == null) cola.add(v);
        }
        System.out.println("Nodos visitados....: " + padre.size() + " de " + nodos.size());
        System.out.println("Tiempo.............: " + (System.nanoTime() - t0) / 1000 + " us");
        if (!padre.containsKey(meta)) {
            System.out.println("El laberinto no tiene solucion.");
            return;
        }
        LinkedList<String> ruta = new LinkedList<>();
        for (Nodo n = meta; n != inicio; n = padre.get(n)) ruta.addFirst(padre.get(n).hacia(n));
        System.out.println("Costo minimo.......: " + ruta.size());
        System.out.println("Recorrido..........: " + String.join(", ", ruta));
    }
}
