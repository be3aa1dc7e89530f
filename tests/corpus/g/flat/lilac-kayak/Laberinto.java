import java.io.*;
import java.util.*;

public class Laberinto {
    char[][] mapa;
    Stack<int[]> posiciones = new Stack<>();
    Stack<Lista> opciones = new Stack<>();

    Laberinto(String ruta) throws IOException {
        try (BufferedReader br = new BufferedReader(new FileReader(ruta))) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            mapa = new char[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())];
            for (char[] fila : mapa) {
                String l = br.readLine();
                for (int c = 0; c < fila.length; c++) fila[c] = l != null && c < l.length() ? l.charAt(c) : ' ';
            }
        }
    }

    void ubicar(char letra, int[] p) {
        for (int f = 0; f < mapa.length; f++) {
            int c = new String(mapa[f]).indexOf(letra);
            if (c >= 0) { p[0] = f; p[1] = c; }
        }
    }

    boolean libre(int f, int c) {
        return f >= 0 && c >= 0 && f < mapa.length && c < mapa[0].length && " t".indexOf(mapa[f][c]) >= 0;
    }

    void apilar(int[] p) {
        int f = p[0], c = p[1];
        Lista l = new Lista();
        if (libre(f - 1, c)) l.agregar(f - 1, c); // arriba
        if (libre(f, c + 1)) l.agregar(f, c + 1); // derecha
        if (libre(f + 1, c)) l.agregar(f + 1, c); // abajo
        if (libre(f, c - 1)) l.agregar(f, c - 1); // izquierda
        if (mapa[f][c] == ' ') mapa[f][c] = '.';
        posiciones.push(p);
        opciones.push(l);
        System.out.println("Visito (" + f + "," + c + "), opciones:" + l);
    }

    boolean resolver() {
        int[] ini = new int[2], fin = new int[2];
        ubicar('s', ini);
        ubicar('t', fin);
        apilar(ini);
        while (!Arrays.equals(posiciones.peek(), fin)) {
            if (opciones.peek().vacia()) {
                int[] p = posiciones.pop();
                opciones.pop();
                if (posiciones.empty()) return false;
                mapa[p[0]][p[1]] = 'x';
                System.out.println("Sin salida, regreso a (" + posiciones.peek()[0] + "," + posiciones.peek()[1] + ")");
            } else {
                int[] p = opciones.peek().sacar();
                if (libre(p[0], p[1])) apilar(p);
            }
        }
        return true;
    }

    void mostrar(String titulo) {
        System.out.println("\n--- " + titulo + " ---");
        for (int f = 0; f < mapa.length; f++) System.out.printf("%2d %s%n", f, new String(mapa[f]));
    }

    public static void main(String[] a) throws IOException {
        System.out.print("Nombre del archivo: ");
        Laberinto lab = new Laberinto(new Scanner(System.in).nextLine().trim());
        lab.mostrar("Planteamiento");
        System.out.println(lab.resolver() ? "Llegamos a la meta" : "El laberinto no tiene solucion");
        lab.mostrar("Resultado");
    }
}
