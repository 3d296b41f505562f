#include "core/scene/properties/value.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "core/scene/properties/describe.hpp"

namespace jostle {
namespace {

constexpr std::size_t kLongestText = 100'000;

const Property& blankProperty() {
    static const Property blank;
    return blank;
}

template <class T>
const T& as(const void* data) {
    return *static_cast<const T*>(data);
}

const void* shifted(const void* data, std::ptrdiff_t offset) {
    return static_cast<const char*>(data) + offset;
}

const void* entryOf(const Type& type, const void* data, std::size_t index) {
    return type.entry(const_cast<void*>(data), index);
}

bool sameBits(const void* a, const void* b, std::size_t count) {
    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    return std::ranges::equal(std::span{&as<double>(a), count}, std::span{&as<double>(b), count}, {}, bits, bits);
}

std::optional<Message> faultOfNumber(const Range& range, std::string_view unit, double number) {
    if (number >= range.least && number <= range.most) {
        return std::nullopt;
    }
    const auto amount = [unit](double limit) {
        return unit.empty() ? Message{{"%1"}, limit} : Message{{"%1 %2"}, limit, unit};
    };
    if (number < range.least) {
        return Message{"must be at least %1, but is %2"_tr, amount(range.least), number};
    }
    if (number > range.most) {
        return Message{"must be at most %1, but is %2"_tr, amount(range.most), number};
    }
    return "is not a number"_tr;
}

std::optional<Message> faultOfNumbers(const Property& property, std::span<const double> numbers) {
    for (const double number : numbers) {
        if (auto fault = faultOfNumber(property.range, property.unit, number)) {
            return fault;
        }
    }
    return std::nullopt;
}

std::optional<Message> faultOfOrientation(const Quat& turn) {
    // Any other length is normalised by the run.
    if (turn.norm() >= 1e-6 && turn.norm() <= 1e6) {
        return std::nullopt;
    }
    return Message{"must be a quaternion [w, x, y, z] of length 1, but has the length %1"_tr, turn.norm()};
}

}  // namespace

Value::Value(const Type& type, const void* data) : Value{type, blankProperty(), data, type.prototype} {}

Value::Value(const Type& type, const Property& property, const void* data, const void* fallback)
    : type_{&type}, property_{&property}, data_{data}, fallback_{fallback} {}

Leaf Value::leaf() const {
    switch (kind()) {
    case ValueKind::Flag:
        return as<bool>(data_);
    case ValueKind::Integer:
    case ValueKind::Choice:
        return type_->get(data_);
    case ValueKind::Number:
        return as<double>(data_);
    case ValueKind::Text:
        return as<std::string>(data_);
    case ValueKind::Vector2:
        return Leaf{std::in_place_type<Vec2>, as<Vec2>(data_)};
    case ValueKind::Vector3:
        return Leaf{std::in_place_type<Vec3>, as<Vec3>(data_)};
    case ValueKind::Orientation:
        return Leaf{std::in_place_type<Quat>, as<Quat>(data_)};
    case ValueKind::Colour:
        return as<Colour>(data_);
    default:
        throw std::logic_error{"A value with parts has no leaf."};
    }
}

std::size_t Value::choice() const {
    return static_cast<std::size_t>(type_->get(data_));
}

std::size_t Value::size() const {
    switch (kind()) {
    case ValueKind::Record:
        return type_->properties.size();
    case ValueKind::Variant:
        return 1;
    case ValueKind::Optional:
    case ValueKind::List:
        return static_cast<std::size_t>(type_->get(data_));
    default:
        return 0;
    }
}

Value Value::operator[](std::size_t index) const {
    if (kind() == ValueKind::Record) {
        const Property& part = type_->properties[index];
        return {*part.type, part, shifted(data_, part.offset), shifted(fallback_, part.offset)};
    }
    const Type& inner = *type_->inner[kind() == ValueKind::Variant ? choice() : 0];
    // What a default optional or variant holds is the default of its content.
    const bool inherits = kind() != ValueKind::List && type_->get(fallback_) == type_->get(data_);
    return {inner, *property_, entryOf(*type_, data_, index),
            inherits ? entryOf(*type_, fallback_, index) : inner.prototype};
}

std::optional<Value> Value::find(std::string_view key) const {
    const Property* found = type_->property(key);
    return found == nullptr ? std::nullopt
                            : std::optional{(*this)[static_cast<std::size_t>(found - type_->properties.data())]};
}

bool Value::applies(std::size_t index) const {
    return kind() != ValueKind::Record || !type_->properties[index].applies || type_->properties[index].applies(data_);
}

std::string_view Value::name() const {
    const std::optional<Value> found = find("name");
    return found && found->kind() == ValueKind::Text ? std::string_view{as<std::string>(found->data_)} : "";
}

const std::vector<UnknownKey>* Value::unknownKeys() const {
    const std::optional<std::ptrdiff_t> offset = type_->unknown_keys_offset;
    return offset ? &as<std::vector<UnknownKey>>(shifted(data_, *offset)) : nullptr;
}

Value Value::byDefault() const {
    return {*type_, *property_, fallback_, fallback_};
}

bool Value::sameAs(const Value& other) const {
    switch (kind()) {
    case ValueKind::Number:
        return sameBits(data_, other.data_, 1);
    case ValueKind::Vector2:
        return sameBits(data_, other.data_, 2);
    case ValueKind::Vector3:
        return sameBits(data_, other.data_, 3);
    case ValueKind::Orientation:
        return sameBits(data_, other.data_, 4);
    default:
        break;
    }
    if (isLeaf()) {
        return leaf() == other.leaf();
    }
    if (kind() != ValueKind::Record && type_->get(data_) != type_->get(other.data_)) {
        return false;
    }
    for (std::size_t index = 0; index < size(); ++index) {
        if (!(*this)[index].sameAs(other[index])) {
            return false;
        }
    }
    return true;
}

std::optional<Slot> Slot::find(std::string_view key) const {
    const std::optional<Value> found = Value::find(key);
    return found ? std::optional{Slot{*found}} : std::nullopt;
}

Slot Slot::component(std::size_t index) const {
    // Eigen keeps a quaternion's w last.
    const std::size_t place = kind() == ValueKind::Orientation ? (index + 3) % 4 : index;
    const auto offset = static_cast<std::ptrdiff_t>(place * sizeof(double));
    return Slot{Value{typeOf<double>(), *property_, shifted(data_, offset), shifted(fallback_, offset)}};
}

std::vector<UnknownKey>* Slot::unknownKeys() const {
    return const_cast<std::vector<UnknownKey>*>(Value::unknownKeys());
}

void Slot::set(const Leaf& leaf) const {
    if (leaf.index() != this->leaf().index()) {
        throw std::logic_error{"A leaf of another kind was given to a property."};
    }
    if (const auto* number = std::get_if<std::int64_t>(&leaf)) {
        type_->set(data(), *number);
    } else {
        std::visit([this](const auto& content) { type_->copy(&content, data()); }, leaf);
    }
}

void Slot::choose(std::size_t index) const {
    if (index != choice()) {
        type_->set(data(), static_cast<std::int64_t>(index));
    }
}

void Slot::resize(std::size_t count) const {
    const std::size_t before = size();
    type_->set(data(), static_cast<std::int64_t>(count));
    // A new number is zero, which its property may not allow, and a file that held it could not be opened.
    const double allowed = std::clamp(0.0, property().range.least, property().range.most);
    for (std::size_t index = before; index < count && allowed != 0; ++index) {
        const Slot entry = (*this)[index];
        if (entry.kind() == ValueKind::Number) {
            entry.set(allowed);
        } else if (entry.kind() == ValueKind::Vector3) {
            entry.set(Vec3{Vec3::Constant(allowed)});
        }
    }
}

void Slot::erase(std::size_t index) const {
    for (std::size_t next = index + 1; next < size(); ++next) {
        (*this)[next - 1].assign((*this)[next]);
    }
    resize(size() - 1);
}

void Slot::assign(const Value& other) const {
    if (type_->copy != nullptr) {
        type_->copy(other.data_, data());
        return;
    }
    for (std::size_t index = 0; index < size(); ++index) {
        (*this)[index].assign(other[index]);
    }
}

std::optional<Message> faultOf(const Value& place, const Leaf& leaf) {
    const Property& property = place.property();
    switch (place.kind()) {
    case ValueKind::Integer: {
        const Range fits{std::max(property.range.least, place.type().representable.least),
                         std::min(property.range.most, place.type().representable.most)};
        return faultOfNumber(fits, property.unit, static_cast<double>(std::get<std::int64_t>(leaf)));
    }
    case ValueKind::Number:
        return faultOfNumber(property.range, property.unit, std::get<double>(leaf));
    case ValueKind::Vector2:
        return faultOfNumbers(property, {std::get<Vec2>(leaf).data(), 2});
    case ValueKind::Vector3:
        return faultOfNumbers(property, {std::get<Vec3>(leaf).data(), 3});
    case ValueKind::Orientation:
        return faultOfOrientation(std::get<Quat>(leaf));
    case ValueKind::Text:
        if (std::get<std::string>(leaf).size() > kLongestText) {
            return Message{"is longer than the limit of %1 bytes"_tr, kLongestText};
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

std::optional<Message> faultOfCount(const Value& list, std::size_t count) {
    if (count < list.property().fewest) {
        return Message{"needs at least %1 entries, but has %2"_tr, list.property().fewest, count};
    }
    if (count > list.property().most) {
        return Message{"has %1 entries, and the limit is %2"_tr, count, list.property().most};
    }
    return std::nullopt;
}

}  // namespace jostle
