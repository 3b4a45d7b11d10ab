/** The tables of the audit and of idempotency keys. Start at {@link dev.entable.sql.attachment.AttachmentStore}. */
@NullMarked
package dev.entable.sql.attachment;

import org.jspecify.annotations.NullMarked;
