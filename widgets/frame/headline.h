#pragma once

#include <QWidget>

namespace sentei::ui {

/// A lab's title and question, over the sentence that reads its state. Its height never changes with
/// the sentence, so the figures under it hold still.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& question);
    /// A slide's question to the class, which takes room of its own above the sentence.
    void setPrompt(const QString& prompt);
    void setSentence(const QString& sentence);
    const QString& sentence() const { return sentence_; }
    /// Of the sentence, from 0 to 1.
    void setOpacity(double opacity);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QFont promptFont() const;
    double promptHeight() const;

    QString title_;
    QString question_;
    QString prompt_;
    QString sentence_;
    double opacity_ = 1;
};

} // namespace sentei::ui
