#include "app/files/decode.h"

#include "app/files/read_options.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace sentei::app {

QByteArray decodeToUtf8(QByteArray bytes, const QString& encoding, Extent extent) {
    QStringDecoder decoder(encoding.toUtf8().constData(), extent == Extent::Whole
                                                              ? QStringDecoder::Flag::Stateless
                                                              : QStringDecoder::Flag::Default);
    if (encoding.isEmpty() || !decoder.isValid()) {
        throw ReadError(QCoreApplication::translate("Decode",
                                                    "The encoding “%1” is not known. --encoding takes "
                                                    "utf-8, shift_jis, utf-16, windows-1252 and others.")
                            .arg(encoding),
                        ReadError::Remedy::Encoding);
    }
    const QString text = decoder.decode(bytes);
    bytes = {};
    // No table holds a null character, but UTF-16 read as any other encoding is full of them.
    if (decoder.hasError() || text.contains(QChar::Null)) {
        throw ReadError(QCoreApplication::translate(
                            "Decode",
                            "This is not text in %1. Choose the file’s encoding (--encoding): Excel saves "
                            "shift_jis in Japan, windows-1252 in the West, and utf-16 as “Unicode Text”. "
                            "A workbook must first be saved as CSV.")
                            .arg(encoding),
                        ReadError::Remedy::Encoding);
    }
    return text.toUtf8();
}

} // namespace sentei::app
