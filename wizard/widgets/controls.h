#pragma once
// Controls that are bound to one of the choices: they show it, and plan again when the user changes it.

#include "wizard/state.h"

class QWidget;

namespace ts::wizard {

using ReadChoice = std::function<bool(const Request&)>;
using WriteChoice = std::function<void(Request&, bool)>;

QWidget* makeSwitch(State& state, const Text& label, const char* name, const ReadChoice& read,
                    const WriteChoice& write);
/// Two radio buttons, of which the second stands for true.
QWidget* makeEither(State& state, const Text& first, const Text& second, const char* name, const ReadChoice& read,
                    const WriteChoice& write);
struct RadioChoice {
    Text label;
    const char* name;
    QString value;
};
/// A radio button for each. The first also stands for any value that none of them has.
QWidget* makeOneOf(State& state, const Text& label, const QList<RadioChoice>& choices, QString NvidiaRequest::*field);
/// A path to type, browse for or drop. An empty `filter` asks for a folder.
QWidget* makePathField(State& state, const Text& label, const Text& whenEmpty, const char* name,
                       QString NvidiaRequest::*choice, const QString& filter);
/// The widgets one below another, shown only while `when` holds.
QWidget* makeGroup(State& state, const std::function<bool()>& when, const QList<QWidget*>& widgets);

} // namespace ts::wizard
