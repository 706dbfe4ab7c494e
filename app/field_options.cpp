#include "app/field_options.h"

namespace gloam {
namespace {

QString nameOf(const Field& field) {
    return QString::fromUtf8(field.fileKey()).replace('_', '-');
}

bool hasOwnOption(const Field& field) {
    return (field.holds<bool>() || field.holds<int>() || field.holds<double>()) && field.fileKey() != "region";
}

QStringList keysOf(const Field& field) {
    QStringList keys;
    for (const Choice& choice : field.choices)
        keys.push_back(QString::fromUtf8(choice.key));
    return keys;
}

std::optional<Value> regionPart(const Arguments& arguments, std::string_view key) {
    const std::vector<std::vector<double>> regions = arguments.numberLists("region", 4, "0,0,640,360");
    if (regions.empty())
        return std::nullopt;
    const std::vector<double>& region = regions.back();
    if (region[2] < 1 || region[3] < 1)
        throw UsageError(Text::tr("--region needs a width and a height of at least 1"));
    return key == "region"        ? Value(true)
           : key == "region_size" ? Vec2{region[2], region[3]}
                                  : Vec2{region[0], region[1]};
}

std::optional<Value> valueGiven(const Arguments& arguments, const Field& field) {
    const QString option = nameOf(field);
    if (field.fileKey().starts_with("region"))
        return regionPart(arguments, field.fileKey());
    if (field.holds<bool>() && (arguments.has(option) || arguments.has("no-" + option)))
        return arguments.has(option);
    if (!hasOwnOption(field) || !arguments.has(option))
        return std::nullopt;
    return !field.choices.empty() ? Value(int(arguments.choice(option, keysOf(field))))
           : field.holds<int>()   ? Value(arguments.wholeNumber(option, 0, int(field.min), int(field.max)))
                                  : Value(arguments.number(option, 0, field.min, field.max));
}

} // namespace

QList<QCommandLineOption> optionsFor(const std::vector<Field>& fields) {
    QList<QCommandLineOption> options;
    for (const Field& field : fields) {
        const QString name = nameOf(field);
        if (name == "region")
            options.emplace_back(name, field.tip, "X,Y,W,H");
        if (!hasOwnOption(field))
            continue;
        options.emplace_back(name, field.tip,
                             field.holds<bool>()     ? QString()
                             : field.choices.empty() ? "N"
                                                     : keysOf(field).join('|'));
        if (field.holds<bool>())
            options.emplace_back("no-" + name, Text::tr("Turn --%1 off, whatever the scene says.").arg(name));
    }
    return options;
}

std::function<void(Record&)> overridesOf(const Arguments& arguments, const std::vector<Field>& fields) {
    std::vector<std::pair<Field, Value>> changes;
    for (const Field& field : fields)
        if (const std::optional<Value> value = valueGiven(arguments, field))
            changes.emplace_back(field, *value);
    return [changes](Record& settings) {
        for (const auto& [field, value] : changes)
            field.set(settings, value);
    };
}

QCommandLineOption threadsOption() {
    return {"threads", Text::tr("How many threads to use. The default, 0, is one for each core."), "N"};
}

} // namespace gloam
