// Calls the function of a box for its driver: static or not, on arrays or on lists.
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;

class BoxCaller {
    static final String FUNCTION = System.getProperty("box.function");
    static final String STARTER_RETURNS = System.getProperty("box.returns");
    static final boolean STARTER_PRINTS = STARTER_RETURNS.equals("void");

    @SuppressWarnings("unchecked")
    static <T> T call(Object[] arguments) {
        try {
            Class<?> owner = Class.forName(System.getProperty("box.class"));
            Method method = find(owner, arguments.length);
            Object result = method.invoke(instance(owner, method), fitted(method, arguments));
            if (result != null && !isOfTheRightKind(result)) complain(described(result));
            if (STARTER_PRINTS && result != null) System.out.println(result);
            if (result instanceof Collection) {
                return (T) ((Collection<?>) result).toArray(new String[0]);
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
        boolean isVoid = false;
        for (int count = arguments; count > 0; count--) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(FUNCTION)) continue;
                if (method.getParameterCount() != count) continue;
                isVoid = method.getReturnType() == void.class;
                if (STARTER_PRINTS || !isVoid) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        if (isVoid) complain("nothing, since it is void");
        throw new NoSuchMethodException();
    }

    // Only texts and lists of texts are checked. The driver itself looks for null.
    static boolean isOfTheRightKind(Object result) {
        if (STARTER_RETURNS.equals("String")) return result instanceof String;
        if (STARTER_RETURNS.equals("String[]")) {
            if (!(result instanceof Collection)) return result instanceof String[];
            return ((Collection<?>) result).stream().allMatch(item -> item instanceof String);
        }
        boolean isMany = result instanceof Collection || result.getClass().isArray();
        return !(STARTER_PRINTS && (isMany || result instanceof Number || result instanceof Boolean));
    }

    static String described(Object result) {
        String type = result instanceof java.util.List ? "List" : result.getClass().getSimpleName();
        if (result instanceof Collection && !((Collection<?>) result).isEmpty()) {
            Object first = ((Collection<?>) result).iterator().next();
            if (first != null) type += "<" + first.getClass().getSimpleName() + ">";
        }
        return "a value of type " + type;
    }

    // In the form that the starters' drivers use, and that the judge looks for.
    static void complain(String returned) {
        String wanted = STARTER_PRINTS ? "void, or a String to print" : "a " + STARTER_RETURNS;
        System.err.println(FUNCTION + " returned " + returned + "; it must return " + wanted);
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
