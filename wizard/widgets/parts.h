#pragma once
// The small pieces that pages are made of.

#include "model/task.h"
#include "wizard/widgets/look.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

class QGridLayout;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace ts::wizard {

/// Wraps, can be copied from, and never reads its text as HTML. `role` names a style.
QLabel* makeLabel(const Text& text = {}, const char* role = "");
/// It never takes Enter from the page's main button.
QPushButton* makeButton(const Text& text, const char* name, const std::function<void()>& onClick);
/// Asks a yes-or-no question. Enter answers no, since it is also the key that walks through the pages.
bool userAgrees(QWidget* parent, const Text& question);
/// Puts the text on the clipboard, and says that it did.
QPushButton* makeCopyButton(const std::function<QString()>& text);
/// The widgets side by side, at the left.
QWidget* makeRow(const QList<QWidget*>& widgets);
/// The widget in a frame that scrolls when it does not fit.
QWidget* makeScrolling(QWidget* widget, const Text& name);
/// Gives a large window its usual size, or what the screen leaves, and centres it with room for its title bar. Left to
/// itself, a dialog that nearly fills the screen gets its title bar above the top.
void fitOnScreen(QWidget* window);
/// Hides the label when the text is empty.
void showText(QLabel* label, const Text& text);

class Card : public QFrame {
public:
    explicit Card(const Text& heading, const QList<QWidget*>& widgets);
};

/// Lines of a mark, a name, a status word and a sentence; the name and the word may be empty.
class Rows : public QWidget {
public:
    struct Row {
        Mark mark;
        Text name;
        Text word;
        Text text;
    };
    Rows();
    void set(const QList<Row>& rows);

private:
    QGridLayout* m_grid;
    QStringList m_shown;
};

/// What is being done, a bar, and the bytes, speed and time left.
class ProgressCard : public Card {
public:
    explicit ProgressCard(const Text& name);
    void set(const Progress& progress);

private:
    QLabel* m_status = makeLabel({}, "strong");
    QProgressBar* m_bar;
    QLabel* m_measure = makeLabel();
};

/// A command with a Copy button.
class CommandBox : public QWidget {
public:
    CommandBox();
    void set(const QString& command);

private:
    QLineEdit* m_line;
};

/// The cause, the next step, and details that unfold.
class ProblemBox : public QFrame {
public:
    /// With `retry`, it has a button for that.
    explicit ProblemBox(const std::function<void()>& retry = {});
    /// The button is shown with the errors whose code matches.
    void offer(QWidget* button, const QRegularExpression& codes);
    void set(const std::optional<Error>& error);

private:
    QList<std::pair<QWidget*, QRegularExpression>> m_offers;
    Rows* m_message;
    QLabel* m_advice;
    QPlainTextEdit* m_details;
    QPushButton* m_unfold;
};

} // namespace ts::wizard
