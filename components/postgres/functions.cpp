#include <algorithm>
#include <utility>

#include "components/postgres/clauses.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

std::vector<Typed> argumentsOf(const Syntax& call, Scope& scope) {
    return transformed(call["args"].items(), [&](const Syntax& argument) {
        const Typed value = expressionOf(argument, scope);
        return value.type == Type::Unknown ? converted(value, Type::Text, Cast::Implicit, argument) : value;
    });
}

/// Unknown if it takes no such argument.
Type typeOfAggregate(const std::string& name, Type argument, const Syntax& call) {
    if (name == "count") return Type::BigInt;
    if (name == "min" || name == "max") return argument == Type::Boolean ? Type::Unknown : argument;
    if (name != "sum" && name != "avg") return argument == Type::Boolean ? argument : Type::Unknown;
    if (!isNumber(argument)) return Type::Unknown;
    if (argument == Type::Numeric || (argument == Type::Real && name == "sum"))
        call.refuse(fmt::format("{}({})", name, nameOf(argument)));
    if (!isWhole(argument)) return Type::Double;
    if (name == "avg") return Type::Numeric;
    return argument < Type::BigInt ? Type::BigInt : Type::WholeNumeric;
}

Typed aggregateOf(const std::string& name, const Syntax& call, Scope& scope) {
    call.allowOnly({"funcname", "args", "agg_star", "agg_distinct", "agg_filter", "funcformat"});
    if (!std::exchange(scope.allowsAggregates, false))
        call.fail(sql::SqlState::GroupingError, Message(SL_TEXT("{name} cannot be used here")).with("name", name));
    const std::size_t ungrouped = scope.ungrouped.size();
    const std::vector<Typed> arguments =
        call["agg_star"] && name == "count" ? std::vector{Typed{"*"}} : argumentsOf(call, scope);
    const Type type = arguments.size() == 1 ? typeOfAggregate(name, arguments.front().type, call) : Type::Unknown;
    if (type == Type::Unknown) failForTypes(name, arguments, call);
    const std::string own = name == "bool_or" ? "max" : type == Type::Boolean ? "min" : name;
    Typed value{own + (call["agg_distinct"] ? "(DISTINCT " : "(") + arguments.front().sql + ')', type};
    if (call["agg_filter"])
        value.sql = '(' + value.sql + " FILTER (WHERE " + conditionOf(call["agg_filter"], scope) + "))";
    scope.ungrouped.resize(ungrouped);
    scope.allowsAggregates = scope.hasAggregate = true;
    return value;
}

}  // namespace

Typed functionCallOf(const Syntax& call, Scope& scope) {
    const std::string name = call["funcname"].items().back().text();
    if (isOneOf(name, {"count", "sum", "avg", "min", "max", "bool_and", "bool_or", "every"}))
        return aggregateOf(name, call, scope);
    if (!isOneOf(name, {"abs", "mod", "length", "char_length", "lower", "upper"})) call.refuse(name + "()");
    call.allowOnly({"funcname", "args", "funcformat"});
    const std::vector<Typed> arguments = argumentsOf(call, scope);
    if (name == "mod" && arguments.size() == 2) return arithmeticOf(arguments[0], "%", arguments[1], call);
    const Type type = arguments.size() == 1 && name != "mod" ? arguments.front().type : Type::Unknown;
    if (name == "abs" ? !isNumber(type) : type != Type::Text) failForTypes(name, arguments, call);
    const std::string& argument = arguments.front().sql;
    if (name == "abs") return withinRange("abs(" + argument + ')', type);
    if (name.ends_with("length")) return {"length(" + argument + ')', Type::Integer};
    return {name + '(' + argument + ')', Type::Text};
}

}  // namespace scalelab::postgres
