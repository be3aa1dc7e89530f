n,m=map(int,input().split())
g=[list(input().ljust(m)) for _ in range(n)]
s=[(i,j) for i in range(n) for j in range(m) if g[i][j]=='s'][0]
t=[(i,j) for i in range(n) for j in range(m) if g[i][j]=='t'][0]
print("start",s,"target",t)
st=[s]
while st and st[-1]!=t:
    i,j=st[-1]
    mv=[(a,b) for a,b in((i-1,j),(i,j+1),(i+1,j),(i,j-1)) if 0<=a<n and 0<=b<m and g[a][b] in' t']
    # print(i,j,mv)
    if (i,j)!=s: g[i][j]='.' if mv else 'x'
    if mv: st.append(mv[0])
    else: st.pop()
print("Solved" if st else "No solution")
for r in g: print(''.join(r))
