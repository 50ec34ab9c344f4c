#include "widgets/frame/headline.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace sentei::ui {

namespace {

/// `type`, made smaller until the text fits the room, but no smaller than `least` pixels.
QFont shrunkToFit(QFont type, const QString& text, const QRectF& room, double least) {
    while (type.pixelSize() > least &&
           QFontMetricsF(type).boundingRect(room, Qt::TextWordWrap, text).height() > room.height()) {
        type.setPixelSize(type.pixelSize() - 1);
    }
    return type;
}

} // namespace

Headline::Headline(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Headline::setTitle(const QString& title, const QString& question) {
    if (title == title_ && question == question_) {
        return;
    }
    title_ = title;
    question_ = question;
    setAccessibleName(title);
    update();
}

void Headline::setPrompt(const QString& prompt) {
    if (prompt != prompt_) {
        prompt_ = prompt;
        updateGeometry();
        update();
    }
}

QFont Headline::promptFont() const {
    return scaledFont(font(), 1.45, QFont::DemiBold);
}

double Headline::promptHeight() const {
    if (prompt_.isEmpty()) {
        return 0;
    }
    const double em = font().pixelSize();
    const bool isOneLine = QFontMetricsF(promptFont()).horizontalAdvance(prompt_) < width() - em;
    return (isOneLine ? 2.4 : 4.5) * em;
}

void Headline::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

void Headline::setSentence(const QString& sentence) {
    // Sentences are joined with a space, which Japanese does not want.
    if (const QString joined = QString(sentence).replace("。 ", "。"); joined != sentence_) {
        sentence_ = joined;
        setAccessibleDescription(sentence);
        update();
    }
}

void Headline::setOpacity(double opacity) {
    if (opacity != opacity_) {
        opacity_ = opacity;
        update();
    }
}

QSize Headline::sizeHint() const {
    return {0, static_cast<int>(4.9 * font().pixelSize() + promptHeight())};
}

void Headline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    const double em = font().pixelSize();
    const double left = 0.3 * em;
    const double baseline = 1.45 * em;

    painter.setFont(scaledFont(font(), 1.4, QFont::Bold));
    painter.setPen(theme().ink);
    painter.drawText(QPointF(left, baseline),
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, width()));
    const double afterTitle = left + QFontMetricsF(painter.font()).horizontalAdvance(title_) + em;
    painter.setFont(scaledFont(font(), 1));
    painter.setPen(theme().quietInk);
    painter.drawText(
        QPointF(afterTitle, baseline),
        QFontMetricsF(painter.font()).elidedText(question_, Qt::ElideRight, width() - afterTitle));

    const QRectF promptRoom(left, 2.05 * em, width() - left, promptHeight());
    painter.setFont(shrunkToFit(promptFont(), prompt_, promptRoom, 0.7 * em));
    painter.setPen(theme().accent);
    painter.drawText(promptRoom, Qt::TextWordWrap | Qt::AlignVCenter, prompt_);

    const QRectF room(left, promptRoom.bottom(), width() - left, height() - promptRoom.bottom());
    painter.setFont(shrunkToFit(scaledFont(font(), 1.07), sentence_, room, 0.7 * em));
    painter.setPen(theme().ink);
    painter.setOpacity(opacity_);
    painter.drawText(room, Qt::TextWordWrap, sentence_);
}

} // namespace sentei::ui
