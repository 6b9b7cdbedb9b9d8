/** The frozen samples were made with this key, so it never changes. */
export const TEST_KEY = "a-key-for-the-tests-and-for-nothing-else";
export const OTHER_KEY = "another-key-that-only-the-tests-ever-use";
