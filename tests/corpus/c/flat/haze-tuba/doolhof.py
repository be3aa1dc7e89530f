# Doolhof, recursief. De aanroepstapel is mijn stack. Leest doolhof.txt.
import sys
import time

sys.setrecursionlimit(20000)
teller = {"heen": 0, "terug": 0}


def lees(naam):
    with open(naam) as f:
        kop, *rest = f.read().split("\n")
    h, b = (int(w) for w in kop.split())
    rest += [""] * h
    return [list(regel.ljust(b)[:b]) for regel in rest[:h]]


def toon(veld):
    print("   " + "".join(f"{k:3}" for k in range(len(veld[0]))))
    for nr, rij in enumerate(veld):
        print(f"{nr:3}" + "".join(f"{teken:>3}" for teken in rij))


def zoek(veld, teken):
    plat = sum(veld, [])
    return divmod(plat.index(teken), len(veld[0]))


def loop(veld, r, k, diepte):
    inspring = ": " * min(diepte, 15)
    teller["heen"] += 1
    if veld[r][k] == "t":
        print(f"{inspring}r{r}k{k} DOEL BEREIKT")
        return True
    if diepte:
        veld[r][k] = "."
    buren = [(a, b) for a, b in [(r - 1, k), (r, k + 1), (r + 1, k), (r, k - 1)]
             if 0 <= a < len(veld) and 0 <= b < len(veld[0]) and veld[a][b] in " t"]
    print(f"{inspring}r{r}k{k} kan naar <" + " ".join(f"r{a}k{b}" for a, b in buren) + ">")
    while buren:
        a, b = buren.pop(0)
        if veld[a][b] != "x" and loop(veld, a, b, diepte + 1):
            return True
    if diepte:
        veld[r][k] = "x"
    teller["terug"] += 1
    print(f"{inspring}r{r}k{k} loopt dood, stap terug")
    return False


doolhof = lees("doolhof.txt")
print("De opgave")
toon(doolhof)
begin, einde = zoek(doolhof, "s"), zoek(doolhof, "t")
print("Van r%dk%d naar r%dk%d" % (begin + einde))
t0 = time.perf_counter()
gelukt = loop(doolhof, *begin, 0)
print("Opgelost!" if gelukt else "Helaas, geen oplossing.")
toon(doolhof)
print(f"{teller['heen']} keer heen, {teller['terug']} keer terug, {(time.perf_counter() - t0) * 1000:.2f} ms")
