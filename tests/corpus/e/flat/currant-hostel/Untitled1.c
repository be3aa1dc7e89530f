#include<stdio.h>
#include<stdlib.h>
#define N 6
#define M 6

char a[N][M+1]={"s  #  ",
                "## # #",
                "     #",
                " ### #",
                " #   #",
                " # #t#"};

struct node{
int i,j;
struct node *link;
};
struct node *head[N*M];
int si[N*M],sj[N*M],top=-1;

void insertend(int i,int j)
{
    struct node *p,*q;
    if(a[i][j]!=' '&&a[i][j]!='t') return;
    p=(struct node*)malloc(sizeof(struct node));
    p->i=i;p->j=j;p->link=NULL;
    printf(" (%d %d)",i,j);
    if(head[top]==NULL){head[top]=p;return;}
    for(q=head[top];q->link!=NULL;q=q->link);
    q->link=p;
}
void push(int i,int j)
{
    top++;
    si[top]=i;sj[top]=j;head[top]=NULL;
    printf("\nElement pushed is (%d %d)",i,j);
    if(a[i][j]=='t') return;
    if(a[i][j]!='s') a[i][j]='.';
    printf("\tits neighbours are:");
    if(i-1>0) insertend(i-1,j);
    if(j+1<M) insertend(i,j+1);
    if(i+1<N) insertend(i+1,j);
    if(j-1>=0) insertend(i,j-1);
}
void pop()
{
    printf("\nElement popped is (%d %d)",si[top],sj[top]);
    if(top>0) a[si[top]][sj[top]]='x';
    top--;
}
void display()
{
    int i,j;
    for(i=0;i<N;i++){
        printf("\n");
        for(j=0;j<M;j++) printf("%c\t",a[i][j]);
    }
    printf("\n");
}
int main()
{
    int i,j,flag=0;
    struct node *p;
    printf("The entered maze is:-");
    display();
    for(i=0;i<N;i++)
    for(j=0;j<M;j++)
    if(a[i][j]=='s') push(i,j);
    while(top!=-1)
    {
        if(a[si[top]][sj[top]]=='t'){flag=1;break;}
        if(head[top]==NULL) pop();
        else{
            p=head[top];
            head[top]=p->link;
            push(p->i,p->j);
            free(p);
        }
    }
    if(flag==1) printf("\nSearch is successful");
    else printf("\nStack underflow, search is unsuccessful");
    printf("\nThe resultant maze is:-");
    display();
    return 0;
}
