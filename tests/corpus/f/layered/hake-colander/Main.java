import java.io.*;
import java.util.*;
// Aim: To find shortest path in 3D maze using adjacency matrix
public class Main
{
    static BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
    static String take() throws IOException
    {
        String s=br.readLine().trim();
        while(s.length()==0)
        s=br.readLine().trim();
        return s;
    }
    public static void main(String args[]) throws IOException
    {
        int i,j,k,n=0,src=0,dest=0;
        System.out.println("Kindly enter the value of width");
        int w=Integer.parseInt(take());
        System.out.println("Kindly enter the value of height");
        int h=Integer.parseInt(take());
        System.out.println("Kindly enter the value of depth");
        int d=Integer.parseInt(take());
        int a[]=new int[w*h*d],b[]=new int[w*h*d],c[]=new int[w*h*d];
        String full="";
        System.out.println("Kindly enter the maze row by row");
        for(i=0;i<d;i++)
        {
            full=full+"Layer no. "+(i+1)+"\n";
            for(j=0;j<h;j++)
            {
                String s=take();
                full=full+s+"\n";
                for(k=0;k<w;k++)
                {
                    if(s.charAt(k)=='S') src=n;
                    if(s.charAt(k)=='E') dest=n;
                    if(s.charAt(k)!='X') { a[n]=i; b[n]=j; c[n]=k; n++; }
                }
            }
        }
        System.out.println("The maze entered by you is as follows:-\n"+full);
        BitSet mat[]=new BitSet[n]; // boolean[][] was giving heap error so senior suggested this
        for(i=0;i<n;i++) mat[i]=new BitSet();
        for(i=0;i<n;i++)
        for(j=i+1;j<n && a[j]<=a[i]+1;j++)
        if(a[j]-a[i]+Math.abs(b[i]-b[j])+Math.abs(c[i]-c[j])==1) { mat[i].set(j); mat[j].set(i); }
        System.out.println("Adjacency matrix of order "+n+" x "+n+" is created successfully.");
        int q[]=new int[n],front=0,rear=0,par[]=new int[n],flag[]=new int[n];
        q[rear++]=src; flag[src]=1;
        while(front!=rear)
        {
            i=q[front++];
            for(j=mat[i].nextSetBit(0);j!=-1;j=mat[i].nextSetBit(j+1))
            if(flag[j]==0) { flag[j]=1; par[j]=i; q[rear++]=j; }
        }
        if(flag[dest]==0)
        System.out.println("Sorry, path does not exist for the given maze.");
        else
        {
            Stack<String> st=new Stack<String>();
            for(j=dest;j!=src;j=par[j])
            {
                i=par[j];
                if(a[j]<a[i]) st.push("UP");
                else if(a[j]>a[i]) st.push("DOWN");
                else if(b[j]<b[i]) st.push("NORTH");
                else if(b[j]>b[i]) st.push("SOUTH");
                else if(c[j]<c[i]) st.push("WEST");
                else st.push("EAST");
            }
            k=0;
            while(st.empty()==false)
            System.out.println("Step no. "+(++k)+" :- Move towards "+st.pop());
            System.out.println("Hence, the minimum no. of steps required is = "+k);
        }
        System.out.println("*****THANK YOU*****");
    }
}
