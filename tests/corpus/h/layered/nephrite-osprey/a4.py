# assignment 4
w=int(input("width: "))
h=int(input("height: "))
d=int(input("depth: "))
print("maze:")
s=""
while len(s)<w*h*d:
    s+=input().strip()

adj=[[] for i in s]
for i in range(len(s)):
    if s[i]=="X": continue
    if i%w and s[i-1]!="X":
        adj[i].append((i-1,"W")); adj[i-1].append((i,"E"))
    if i//w%h and s[i-w]!="X":
        adj[i].append((i-w,"N")); adj[i-w].append((i,"S"))
    if i>=w*h and s[i-w*h]!="X":
        adj[i].append((i-w*h,"U")); adj[i-w*h].append((i,"D"))
#print(adj)

start=s.find("S")
end=s.find("E")
back={start:None}
q=[start]
for u in q:
    for v,m in adj[u]:
        if v not in back:
            back[v]=(u,m)
            q.append(v)

if end in back:
    path=[]
    while back[end]:
        end,m=back[end]
        path.append(m)
    print("Optimal Path Cost:",len(path))
    print("Optimal Path:")
    print(" ".join(path))
else:
    print("Exit not reachable.")
