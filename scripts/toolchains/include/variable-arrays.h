// Gives an array of variable length its initial values, which GCC allows in its declaration and Clang does not.
#pragma once

#include <initializer_list>
#include <new>
#include <type_traits>

namespace __landgrab {
// The elements have been default-initialised. Those without a value are value-initialised, as the language has it.
template <class T> T *initialise(T *first, unsigned long bytes, std::initializer_list<std::remove_cv_t<T>> values) {
  for (unsigned long index = 0; index < bytes / sizeof(T); index++) {
    if (index < values.size()) first[index] = values.begin()[index];
    else if (!std::is_class<T>::value || __is_aggregate(T)) first[index] = T();
  }
  return first;
}
}
