package mazegrade;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/** One run of the program, with standard streams and threads of its own. */
final class Run {
    enum End { EXITED, FLOODED, REFUSED }

    /** Threads that were stopped for good. Nothing can unwind one without running its `finally` blocks. */
    private static final List<Thread> stopped = new CopyOnWriteArrayList<>();

    final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    final List<Integer> typedAt = new CopyOnWriteArrayList<>();
    volatile End end;
    volatile int code;

    private final byte[][] pieces;
    private final long outputLimit;
    private BufferedReader lines;
    private volatile Throwable uncaught;
    private volatile boolean mainHasEnded;

    Run(byte[][] pieces, long outputLimit) {
        this.pieces = pieces;
        this.outputLimit = outputLimit;
    }

    /** Returns when a JVM of its own would have ended. */
    void perform(final ClassLoader loader, final String mainClass, final String[] arguments) throws Exception {
        System.setIn(new BufferedInputStream(new Keyboard()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Screen(stdout)), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Screen(stderr)), true));
        Thread main = new Thread("main") {
            @Override
            public void run() {
                callMain(loader, mainClass, arguments);
            }
        };
        main.setContextClassLoader(loader);
        main.start();
        synchronized (this) {
            while (end == null && !mainHasEnded) {
                wait();
            }
        }
        for (Thread busy; end == null && (busy = otherThread(false)) != null; ) {
            busy.join(5);
        }
        settle(End.EXITED, uncaught == null ? 0 : 1);
    }

    /** Whether the JVM is fit for another run. An overflow of the stack or the heap may have broken its classes. */
    boolean isTidy() {
        return !(uncaught instanceof Error) && otherThread(true) == null;
    }

    String readLine() throws IOException {
        lines = lines != null ? lines : new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        return lines.readLine();
    }

    /** Ends the run, and never returns. */
    void stop(End how, int exitCode) {
        stopped.add(Thread.currentThread());
        settle(how, exitCode);
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    private synchronized void settle(End how, int exitCode) {
        if (end == null) {
            code = exitCode;
            end = how;
        }
        notifyAll();
    }

    private void callMain(ClassLoader loader, String mainClass, String[] arguments) {
        try {
            Class<?> owner = Class.forName(mainClass, false, loader);
            Method main = findMain(owner);
            main.setAccessible(true);
            Object instance = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(owner);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (InvocationTargetException thrown) {
            report(thrown.getCause());
        } catch (ReflectiveOperationException | LinkageError unusual) {
            // The launcher has its own rules and its own words for these.
            stop(End.REFUSED, 0);
        } catch (Throwable thrown) {
            uncaught = thrown;
        } finally {
            synchronized (this) {
                mainHasEnded = true;
                notifyAll();
            }
        }
    }

    /** The method that the launcher would call, where that is plain to see. */
    private static Method findMain(Class<?> owner) throws NoSuchMethodException {
        boolean isLenient = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            if (owner.getSuperclass() != Object.class || owner.getInterfaces().length > 0) {
                throw missing;
            }
            main = owner.getDeclaredMethod("main");
        }
        int modifiers = main.getModifiers();
        boolean isClassic = Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && main.getParameterCount() == 1;
        if (main.getReturnType() != void.class || !(isLenient ? !Modifier.isPrivate(modifiers) : isClassic)) {
            throw new NoSuchMethodException();
        }
        return main;
    }

    private static Object instanceOf(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        if (Modifier.isPrivate(constructor.getModifiers())) {
            throw new NoSuchMethodException();
        }
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Prints what the JVM would, without the frames that are ours. */
    private void report(Throwable thrown) {
        uncaught = thrown;
        List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(thrown.getStackTrace()));
        while (!frames.isEmpty() && isOurs(frames.get(frames.size() - 1).getClassName())) {
            frames.remove(frames.size() - 1);
        }
        thrown.setStackTrace(frames.toArray(new StackTraceElement[0]));
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    }

    private static boolean isOurs(String name) {
        return name.startsWith("mazegrade.") || name.contains(".reflect.");
    }

    private static Thread otherThread(boolean daemonsToo) {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !stopped.contains(thread) && (daemonsToo || !thread.isDaemon())) {
                return thread;
            }
        }
        return null;
    }

    /** Gives the next piece only to a read that would otherwise wait, as the warden's typist does. */
    private final class Keyboard extends InputStream {
        private ByteArrayInputStream piece = next();

        private ByteArrayInputStream next() {
            if (typedAt.size() == pieces.length) {
                return new ByteArrayInputStream(new byte[0]);
            }
            typedAt.add(stdout.size());
            return new ByteArrayInputStream(pieces[typedAt.size() - 1]);
        }

        private ByteArrayInputStream waiting() {
            return piece = piece.available() > 0 ? piece : next();
        }

        @Override
        public int read() {
            return waiting().read();
        }

        @Override
        public int read(byte[] bytes, int from, int length) {
            return waiting().read(bytes, from, length);
        }

        @Override
        public int available() {
            return piece.available();
        }
    }

    private final class Screen extends OutputStream {
        private final ByteArrayOutputStream printed;

        Screen(ByteArrayOutputStream printed) {
            this.printed = printed;
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            if (end != null || (long) printed.size() + length > outputLimit) {
                stop(End.FLOODED, 0);
            }
            printed.write(bytes, from, length);
        }
    }
}
