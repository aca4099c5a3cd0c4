// GCC's own containers, declared but not defined: a program may give them names, and only one that uses them fails.
#pragma once

#include <bits/stdc++.h>

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Less = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
struct pat_trie_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct thin_heap_tag;
template <class...> struct trie_string_access_traits;
template <class...> class trie_prefix_search_node_update;
template <class Key, class Mapped, class Traits = void, class Tag = void,
          template <class...> class Update = trie_prefix_search_node_update>
class trie;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
template <class...> class priority_queue;
}

namespace __gnu_cxx {
template <class...> class rope;
}
