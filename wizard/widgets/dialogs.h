// Dialogs that do not block the window.
#pragma once

#include "wizard/widgets/parts.h"
#include "wizard/worker.h"

namespace ts::wizard {

/// A change that is first described, and made only once the user has agreed. Both run off the window's thread.
struct Change {
    const char* name; ///< the dialog's object name
    Text title;
    Text question;
    Text verb; ///< on the button that agrees
    std::function<QList<Rows::Row>(const Task&)> describe;
    /// Gives a headline, and what else there is to say.
    std::function<std::pair<Text, QList<Rows::Row>>(const Task&)> make;
    std::function<void()> afterwards;
};
void confirmChange(QWidget* parent, const Change& change);

/// Asks for a line of text. An Error that `use` throws is shown, and the text stays for the user to correct.
void askForLine(QWidget* parent, const Text& question, const Text& example,
                const std::function<void(const QString&)>& use);
/// Shows the widget, with a Close button.
void showInDialog(QWidget* parent, const Text& title, const char* name, QWidget* content);

QList<Rows::Row> rowsFor(Mark mark, const QList<Text>& lines);

} // namespace ts::wizard
