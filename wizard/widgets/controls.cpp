#include "wizard/widgets/controls.h"

#include "wizard/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QRadioButton>
#include <QStandardPaths>

namespace ts::wizard {
namespace {

/// Runs `show` now and on every change.
void follow(State& state, QWidget* widget, const std::function<void()>& show) {
    QObject::connect(&state, &State::changed, widget, show);
    show();
}

/// A plain field would insert a dropped file's URL into its text.
class DropField : public QLineEdit {
protected:
    void dropEvent(QDropEvent* event) override {
        const QUrl url = event->mimeData()->urls().value(0);
        if (!url.isLocalFile())
            return QLineEdit::dropEvent(event);
        setText(url.toLocalFile());
        emit editingFinished();
    }
    void dragEnterEvent(QDragEnterEvent* event) override { event->acceptProposedAction(); }
    void dragMoveEvent(QDragMoveEvent* event) override { event->acceptProposedAction(); }
};

} // namespace

QWidget* makeSwitch(State& state, const Text& label, const char* name, const ReadChoice& read,
                    const WriteChoice& write) {
    auto* box = new QCheckBox(label.str());
    box->setObjectName(name);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&state, write](bool on) { state.choose([&](Request& request) { write(request, on); }); });
    follow(state, box, [box, read, &state] { box->setChecked(read(state.request())); });
    return box;
}

QWidget* makeEither(State& state, const Text& first, const Text& second, const char* name, const ReadChoice& read,
                    const WriteChoice& write) {
    auto* off = new QRadioButton(first.str());
    auto* on = new QRadioButton(second.str());
    on->setObjectName(name);
    for (QRadioButton* button : {off, on})
        QObject::connect(button, &QRadioButton::clicked, button, [&state, write, on] {
            state.choose([&](Request& request) { write(request, on->isChecked()); });
        });
    QWidget* row = makeRow({off, on});
    follow(state, row, [off, on, read, &state] { (read(state.request()) ? on : off)->setChecked(true); });
    return row;
}

QWidget* makeOneOf(State& state, const Text& label, const QList<RadioChoice>& choices, QString NvidiaRequest::*field) {
    QList<QWidget*> widgets{makeLabel(label, "strong")};
    QMap<QString, QRadioButton*> buttons;
    for (const RadioChoice& choice : choices) {
        auto* button = buttons[choice.value] = new QRadioButton(choice.label.str());
        button->setObjectName(choice.name);
        QObject::connect(button, &QRadioButton::clicked, button, [&state, field, value = choice.value] {
            state.choose([&](Request& request) { request.nvidia.*field = value; });
        });
        widgets << button;
    }
    QWidget* row = makeRow(widgets);
    follow(state, row, [&state, field, buttons, first = buttons[choices.first().value]] {
        buttons.value(state.request().nvidia.*field, first)->setChecked(true);
    });
    return row;
}

QWidget* makePathField(State& state, const Text& label, const Text& whenEmpty, const char* name,
                       QString NvidiaRequest::*choice, const QString& filter) {
    auto* line = new DropField;
    line->setObjectName(name);
    line->setAccessibleName(label.str());
    line->setPlaceholderText(whenEmpty.str());
    line->setClearButtonEnabled(true);
    const auto use = [line, choice, &state] {
        line->setModified(false);
        if (const QString path = userPath(line->text()); path != state.request().nvidia.*choice)
            state.choose([&](Request& request) { request.nvidia.*choice = path; });
    };
    QObject::connect(line, &QLineEdit::editingFinished, line, use);
    QObject::connect(line, &QLineEdit::textEdited, line, [use](const QString& text) {
        if (text.isEmpty())
            use();
    });
    QPushButton* browse = makeButton(Text::tr("Browse…"), "browse", [line, label, filter, use] {
        const QString path =
            filter.isEmpty()
                ? QFileDialog::getExistingDirectory(line, label.str())
                : QFileDialog::getOpenFileName(
                      line, label.str(), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation), filter);
        if (!path.isEmpty()) {
            line->setText(path);
            use();
        }
    });
    follow(state, line, [line, choice, &state] {
        if (!line->isModified())
            line->setText(nativePath(state.request().nvidia.*choice));
    });
    return makeRow({makeLabel(label, "strong"), line, browse});
}

QWidget* makeGroup(State& state, const std::function<bool()>& when, const QList<QWidget*>& widgets) {
    // The outer widget has no parent yet, and showing it now would open a window.
    auto* outer = new QWidget;
    auto* inner = new QWidget;
    (new QVBoxLayout(outer))->addWidget(inner);
    outer->layout()->setContentsMargins({});
    auto* layout = new QVBoxLayout(inner);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    follow(state, outer, [inner, when] { inner->setVisible(when()); });
    return outer;
}

} // namespace ts::wizard
