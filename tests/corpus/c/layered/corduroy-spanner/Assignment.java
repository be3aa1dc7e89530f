import java.util.Scanner;

// Respected sir, I have not learnt ArrayList yet so I have used arrays only. Kindly consider.
public class Assignment
{
    public static void main(String args[])
    {
        Scanner sc=new Scanner(System.in);
        String again="yes";
        int count=0;
        while(again.equalsIgnoreCase("yes")||again.equalsIgnoreCase("y"))
        {
            count++;
            System.out.println("********** MAZE NO. "+count+" **********");
            System.out.println("Kindly enter the width:-");
            int w=sc.nextInt();
            System.out.println("Kindly enter the height:-");
            int h=sc.nextInt();
            System.out.println("Kindly enter the depth:-");
            int d=sc.nextInt();
            System.out.println("Kindly enter the rows one by one:-");
            String all="";
            for(int i=1;i<=h*d;i++)
            {
                String str=sc.next();
                System.out.println("Row "+i+" is noted as "+str);
                all=all+str;
            }
            int n=w*h*d;
            int list[][]=new int[n][6]; //adjacency list
            String name[][]=new String[n][6];
            int size[]=new int[n];
            for(int i=0;i<n;i++)
            {
                if(all.charAt(i)=='X') continue;
                if((i+1)%w!=0&&all.charAt(i+1)!='X') {list[i][size[i]]=i+1;name[i][size[i]]="EAST";size[i]++;}
                if(i%w!=0&&all.charAt(i-1)!='X') {list[i][size[i]]=i-1;name[i][size[i]]="WEST";size[i]++;}
                if(i/w%h!=0&&all.charAt(i-w)!='X') {list[i][size[i]]=i-w;name[i][size[i]]="NORTH";size[i]++;}
                if(i/w%h!=h-1&&all.charAt(i+w)!='X') {list[i][size[i]]=i+w;name[i][size[i]]="SOUTH";size[i]++;}
                if(i-w*h>=0&&all.charAt(i-w*h)!='X') {list[i][size[i]]=i-w*h;name[i][size[i]]="UP";size[i]++;}
                if(i+w*h<n&&all.charAt(i+w*h)!='X') {list[i][size[i]]=i+w*h;name[i][size[i]]="DOWN";size[i]++;}
            }
            int s=all.indexOf('S'),e=all.indexOf('E');
            int level[]=new int[n];
            String ans[]=new String[n];
            level[s]=1;
            ans[s]="START";
            int flag=1;
            for(int k=1;flag==1&&level[e]==0;k++)
            {
                flag=0;
                for(int i=0;i<n;i++)
                    if(level[i]==k)
                        for(int j=0;j<size[i];j++)
                            if(level[list[i][j]]==0)
                            {
                                level[list[i][j]]=k+1;
                                ans[list[i][j]]=ans[i]+"==>"+name[i][j];
                                flag=1;
                            }
            }
            System.out.println("If path is not there I will inform you. Please wait.....");
            if(level[e]==0)
                System.out.println("I regret to inform that path is not existing for this maze.");
            else
            {
                System.out.println("The required path is as follows:-");
                System.out.println(ans[e]+"==>EXIT");
                System.out.println("Hence the minimum no. of steps is = "+(level[e]-1));
            }
            System.out.println("Do you wish to do one more maze? (yes/no)");
            again=sc.next();
        }
        System.out.println("Thanking you.");
    }
}
