package dev.entable.text;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The one digest in use, without its checked exception. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }
}
