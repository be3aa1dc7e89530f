import java.io.*;
import java.util.*;

public class Labirinto {
    static BufferedReader teclado = new BufferedReader(new InputStreamReader(System.in));
    static int larg, alt, prof, inicio, saida;
    static Map<Integer, List<int[]>> vizinhos = new HashMap<>();
    static final String[] NOMES = {"Norte", "Sul", "Leste", "Oeste", "Cima", "Baixo"};
    static final int[][] PASSO = {{0, -1, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};

    static String ler(String pergunta) throws IOException {
        System.out.print(pergunta);
        String s = teclado.readLine();
        while (s != null && s.trim().isEmpty()) s = teclado.readLine();
        if (s == null) System.exit(0);
        return s.trim();
    }

    static int vertice(int a, int l, int c) {
        return a * larg * alt + l * alt + c;
    }

    static void montar() throws IOException {
        larg = Integer.parseInt(ler("Digite a largura: "));
        alt = Integer.parseInt(ler("Digite a altura: "));
        prof = Integer.parseInt(ler("Digite a profundidade: "));
        System.out.println("Digite o mapa:");
        char[][][] m = new char[prof][alt][];
        for (char[][] andar : m) for (int l = 0; l < alt; l++) andar[l] = ler("").toCharArray();
        vizinhos.clear();
        for (int a = 0; a < prof; a++) for (int l = 0; l < alt; l++) for (int c = 0; c < larg; c++) {
            if (m[a][l][c] == 'X') continue;
            int v = vertice(a, l, c);
            if (m[a][l][c] == 'S') inicio = v;
            if (m[a][l][c] == 'E') saida = v;
            vizinhos.putIfAbsent(v, new ArrayList<>());
            for (int k = 0; k < 6; k++) {
                int a2 = a + PASSO[k][0], l2 = l + PASSO[k][1], c2 = c + PASSO[k][2];
                boolean dentro = a2 >= 0 && a2 < prof && l2 >= 0 && l2 < alt && c2 >= 0 && c2 < larg;
                if (dentro && m[a2][l2][c2] != 'X') vizinhos.get(v).add(new int[] {vertice(a2, l2, c2), k});
            }
        }
    }

    static void resolver() {
        Map<Integer, int[]> pai = new HashMap<>();
        Deque<Integer> fila = new ArrayDeque<>();
        pai.put(inicio, null);
        fila.add(inicio);
        while (!fila.isEmpty()) {
            int v = fila.poll();
            for (int[] aresta : vizinhos.get(v)) {
                if (pai.containsKey(aresta[0])) continue;
                pai.put(aresta[0], new int[] {v, aresta[1]});
                fila.add(aresta[0]);
            }
        }
        if (!pai.containsKey(saida)) {
            System.out.println("Labirinto sem caminho!");
            return;
        }
        Deque<String> caminho = new ArrayDeque<>();
        for (int[] p = pai.get(saida); p != null; p = pai.get(p[0])) caminho.addFirst(NOMES[p[1]]);
        System.out.println("Melhor caminho (" + caminho.size() + " passos): " + String.join(" > ", caminho));
    }

    public static void main(String[] args) throws IOException {
        do {
            montar();
            resolver();
        } while (ler("Resolver outro? (s/n) ").equalsIgnoreCase("s"));
    }
}
