#include<stdio.h>
#include<stdlib.h>
#include<string.h>

struct n{int y,x;struct n*nx;};
struct n *lists[900];
int sy[900],sx[900],top=-1;
char a[30][34];
int h,w;

void pm(){
  int i;
  printf(" ");
  for(i=0;i<w;i++)printf("%d",i%10);
  for(i=0;i<h;i++)printf("\n%d%s",i%10,a[i]);
  printf("\n");
}
void pl(){
  struct n*p=lists[top];
  printf("{ ");
  while(p){printf("(%d,%d) ",p->y,p->x);p=p->nx;}
  printf("}\n");
}
void front(int y,int x){
  struct n*p;
  if(y<0||x<0||y>=h||x>=w||(a[y][x]!=' '&&a[y][x]!='t'))return;
  p=malloc(sizeof(struct n));
  p->y=y;p->x=x;p->nx=lists[top];lists[top]=p;
}
void push(int y,int x){
  top++;sy[top]=y;sx[top]=x;lists[top]=NULL;
  front(y,x-1);front(y+1,x);front(y,x+1);front(y-1,x); /* so up ends first */
  if(top)a[y][x]='.';
  printf("Visit (%d,%d) => ",y,x);pl();
}
int main(){
  int i,y0=0,x0=0,y1=0,x1=0,win=0,guard;
  char b[40],*q;
  FILE*f=fopen("maze.txt","r");
  if(f==NULL){printf("no maze.txt\n");exit(1);}
  fgets(b,40,f);sscanf(b,"%d%d",&h,&w);
  for(i=0;i<h;i++){
    fgets(a[i],34,f);a[i][w]=0;
    if((q=strchr(a[i],'s'))){y0=i;x0=q-a[i];}
    if((q=strchr(a[i],'t'))){y1=i;x1=q-a[i];}
  }
  pm();
  push(y0,x0);
  for(guard=0;guard<100&&!win;guard++){
    struct n*p=lists[top];
    if(p){
      lists[top]=p->nx;
      printf("Next move (%d,%d), updated list: ",p->y,p->x);pl();
      if(p->y==y1&&p->x==x1)win=1;else push(p->y,p->x);
    }
    else if(top==0){printf("No possible move, cannot backtrack anymore\n");break;}
    else{
      a[sy[top]][sx[top]]='x';
      top--;
      printf("No possible move, backtrack to (%d,%d)\n",sy[top],sx[top]);
      printf("Re-visit (%d,%d) => ",sy[top],sx[top]);pl();
    }
  }
  if(win)printf("Visit (%d,%d) => Goal!\n",y1,x1);else printf("No solution\n");
  pm();
  return 0;
}
