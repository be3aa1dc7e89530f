/** Einfach verkettete Liste. */
public class Liste<T> {
    private class Knoten { T wert; Knoten weiter; }
    private Knoten kopf, ende;

    public boolean leer() { return kopf == null; }
    public T erstes() { return kopf.wert; }

    public void vorne(T wert) {
        Knoten k = new Knoten();
        k.wert = wert;
        k.weiter = kopf;
        if (leer()) ende = k;
        kopf = k;
    }

    public void hinten(T wert) {
        if (leer()) { vorne(wert); return; }
        ende = ende.weiter = new Knoten();
        ende.wert = wert;
    }

    public T entnehmen() { T w = kopf.wert; kopf = kopf.weiter; return w; }

    public String toString() {
        if (leer()) return " keine";
        String s = "";
        for (Knoten k = kopf; k != null; k = k.weiter) s += " " + k.wert;
        return s;
    }
}
