class Vertex:
	def __init__(self, c):
		self.c = c
		self.out = []

def enter():
	rows = int(input("Enter width: "))
	cols = int(input("Enter height: "))
	layers = int(input("Enter depth: "))
	print("Enter maze below.")
	V = {}
	for k in range(layers):
		for r in range(rows):
			s = input().strip()
			while s == '':
				s = input().strip()
			for c in range(min(cols, len(s))):
				if s[c] != 'X':
					V[k, r, c] = Vertex(s[c])
	for (k, r, c), v in V.items():
		for letter, p in zip("NSWEUD", [(k,r-1,c),(k,r+1,c),(k,r,c-1),(k,r,c+1),(k-1,r,c),(k+1,r,c)]):
			if p in V:
				v.out.append((letter, V[p]))
	return list(V.values())

def optimal(V):
	q = [v for v in V if v.c == 'S']
	route = {v: '' for v in q}
	for v in q:
		if v.c == 'E':
			print("Optimal Path Cost:", len(route[v].split()))
			print("Optimal Path:\n" + route[v])
			break
		for letter, n in v.out:
			if n not in route:
				route[n] = route[v] + letter + ' '
				q.append(n)
	else:
		print("Exit not reachable.")

V = enter()
while True:
	c = int(input("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> "))
	if c == 1: optimal(V)
	elif c == 2: V = enter()
	else: break
