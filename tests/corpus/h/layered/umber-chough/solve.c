#include<stdio.h>
#include<stdlib.h>

/* edges kept in arrays: first[v] is head of v's list, nxt[] chains them */
#define V 200000
int first[V],nxt[6*V],to[6*V],ne=2;
char lab[6*V],g[V];
int by[V],Q[V],stk[V];

void pair(int a,int b,char x,char y){
if(g[a]=='X'||g[b]=='X')return;
to[ne]=b;lab[ne]=x;nxt[ne]=first[a];first[a]=ne++;
to[ne]=a;lab[ne]=y;nxt[ne]=first[b];first[b]=ne++;
}

const char*word(char c){
switch(c){
case 'n':return "north";
case 's':return "south";
case 'e':return "east";
case 'w':return "west";
case 'u':return "up";
}
return "down";
}

int main(){
int w,h,d,x,y,z,i=0,s=0,t=0,a=0,b=0,k,n=0;
printf("enter width height and depth\n");
scanf("%d%d%d",&w,&h,&d);
printf("enter the maze\n");
for(z=0;z<d;z++)for(y=0;y<h;y++)for(x=0;x<w;x++,i++){
  scanf(" %c",g+i);
  if(g[i]=='S')s=i;
  if(g[i]=='E')t=i;
  if(x)pair(i,i-1,'w','e');
  if(y)pair(i,i-w,'n','s');
  if(z)pair(i,i-w*h,'u','d');
}
printf("here\n");
Q[b++]=s;by[s]=1;
while(a<b)
  for(k=first[Q[a++]];k;k=nxt[k])
    if(!by[to[k]]){by[to[k]]=k;Q[b++]=to[k];}
if(!by[t]){printf("cant get to the exit\n");exit(0);}
for(i=t;i!=s;i=to[by[i]^1])stk[n++]=by[i];
printf("shortest path length is %d\n",n);
for(i=n-1;i>=0;i--)printf("%s\n",word(lab[stk[i]]));
return 0;
}
