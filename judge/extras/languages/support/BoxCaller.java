// Calls the function of a box for its driver: static or not, on arrays or on lists.
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

class BoxCaller {
    static final boolean STARTER_PRINTS = System.getProperty("box.signature").contains("void ");

    @SuppressWarnings("unchecked")
    static <T> T call(Object[] arguments) {
        try {
            Class<?> owner = Class.forName(System.getProperty("box.class"));
            Method method = find(owner, arguments.length);
            Object result = method.invoke(instance(owner, method), fitted(method, arguments));
            if (STARTER_PRINTS && result != null) System.out.println(result);
            if (result instanceof java.util.Collection) {
                return (T) ((java.util.Collection<?>) result).toArray(new String[0]);
            }
            return (T) result;
        } catch (InvocationTargetException error) {
            throw BoxCaller.<RuntimeException>rethrown(error.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            System.err.println("The starter has: " + System.getProperty("box.signature"));
            System.exit(1);
            return null;
        }
    }

    // Of the methods with the right name, the one that takes the most of the arguments.
    static Method find(Class<?> owner, int arguments) throws NoSuchMethodException {
        for (int count = arguments; count > 0; count--) {
            for (Method method : owner.getDeclaredMethods()) {
                boolean named = method.getName().equals(System.getProperty("box.function"));
                boolean answers = STARTER_PRINTS || method.getReturnType() != void.class;
                if (named && answers && method.getParameterCount() == count) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException();
    }

    static Object instance(Class<?> owner, Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static Object[] fitted(Method method, Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        Object[] fitted = new Object[types.length];
        for (int place = 0; place < types.length; place++) {
            Object argument = arguments[arguments.length - types.length + place];
            boolean takesList = types[place].isAssignableFrom(java.util.ArrayList.class);
            if (argument instanceof String[] && takesList) {
                argument = new java.util.ArrayList<>(java.util.Arrays.asList((String[]) argument));
            }
            fitted[place] = argument;
        }
        return fitted;
    }

    // Throws the box's own error, with the box's own frames alone.
    @SuppressWarnings("unchecked")
    static <E extends Throwable> E rethrown(Throwable error) throws E {
        StackTraceElement[] frames = error.getStackTrace();
        int kept = 0;
        while (kept < frames.length && !frames[kept].getClassName().contains(".reflect.")) kept++;
        error.setStackTrace(java.util.Arrays.copyOf(frames, kept));
        throw (E) error;
    }
}
