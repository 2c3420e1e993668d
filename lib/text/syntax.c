#include "text/syntax.h"

#include <ctype.h>

typedef struct Compiler {
  const OpSpec *spec;
  Syntax head;
  VEC(Element) elements;
  VEC(uint32_t) open; /* the optional parts being read */
  bool wants_space, after_punctuation;
} Compiler;

static Member member_named(Compiler *c, Str name) {
  if (str_is(name, "operands")) {
    Member declared;
    if (find_member(c->spec, name, &declared)) return declared;
    return (Member){PART_OPERAND, ALL_GROUPS};
  }
  Member member;
  if (!find_member(c->spec, name, &member)) {
    if (str_is(name, "results")) return (Member){PART_RESULT, ALL_GROUPS};
    bad_declaration(c->spec->info->name, "syntax names the unknown", name);
  }
  if (member.part == PART_PROP) c->head.named_props |= 1u << member.index;
  int sizes = member.part == PART_OPERAND ? member_group(c->spec, member)->link : -1;
  if (sizes >= 0) c->head.named_props |= 1u << sizes;
  return member;
}

static Member types_named(Compiler *c, Str name) {
  Member member = member_named(c, name);
  if (member.index == ALL_GROUPS)
    *(member.part == PART_OPERAND ? &c->head.pools_operand_types : &c->head.pools_result_types) =
        true;
  return member;
}

static Element literal(Compiler *c, Str text) {
  Element element = {ELEMENT_LITERAL, .text = text};
  char first = text.data[0];
  bool is_word = isalpha((unsigned char)first) || first == '_';
  element.token = is_word               ? TOKEN_WORD
                  : str_is(text, "->")  ? TOKEN_ARROW
                  : str_is(text, "...") ? TOKEN_ELLIPSIS
                                        : first;
  if (!is_word && text.len > 1 && element.token == first)
    bad_declaration(c->spec->info->name, "bad literal", text);
  bool hugs = text.len == 1 && strchr(c->after_punctuation ? ">)}]," : "<>(){}[],", first);
  element.after_space = c->wants_space && !hugs;
  c->wants_space = text.len != 1 || !strchr("<({[", first);
  c->after_punctuation = !is_word;
  return element;
}

static Element hook_call(Compiler *c, Str word) {
  Element element = {ELEMENT_HOOK};
  Str name = str_split(&word, '(');
  for (const SyntaxHook *hook = c->spec->dialect->syntax_hooks; hook && hook->name; hook++)
    if (str_is(name, hook->name)) element.hook = hook;
  if (!element.hook) bad_declaration(c->spec->info->name, "unknown hook", name);
  Str args = str_split(&word, ')');
  for (unsigned i = 0; args.len; i++) {
    if (i == MAX_HOOK_ARGS) bad_declaration(c->spec->info->name, "too many arguments for", name);
    Member member = member_named(c, str_split(&args, ','));
    if (!i) element.member = member;
    element.args[i] = member.index;
  }
  return element;
}

static bool directive(Compiler *c, Str word, Element *element) {
  static const uint8_t kinds[] = {[PART_OPERAND] = ELEMENT_OPERANDS,
                                  [PART_PROP] = ELEMENT_PROP,
                                  [PART_REGION] = ELEMENT_REGIONS,
                                  [PART_SUCCESSOR] = ELEMENT_SUCCESSORS};
  if (str_is(word, "operands") || str_consume(&word, "$")) {
    Member member = member_named(c, word);
    if (member.part == PART_RESULT)
      bad_declaration(c->spec->info->name, "$ before the result", word);
    *element = (Element){kinds[member.part], .member = member};
    c->head.pools_operands |= member.index == ALL_GROUPS;
  } else if (str_consume(&word, "full($")) {
    *element = (Element){ELEMENT_FULL_PROP, .member = member_named(c, str_split(&word, ')'))};
  } else if (str_consume(&word, "type(")) {
    *element = (Element){ELEMENT_TYPES, .member = types_named(c, str_split(&word, ')'))};
  } else if (str_consume(&word, "signature(")) {
    *element = (Element){ELEMENT_SIGNATURE, .member = types_named(c, str_split(&word, ','))};
    element->second = types_named(c, str_split(&word, ')'));
  } else if (str_consume(&word, "%")) {
    *element = hook_call(c, word);
  } else {
    return false;
  }
  return true;
}

static void add(Compiler *c, Element element) {
  vec_push(&c->spec->ctx->scratch, &c->elements, element);
}

static void add_element(Compiler *c, Str word) {
  bool marked = word.len > 1 && word.data[word.len - 1] == '^';
  word.len -= marked;
  Element element;
  if (!directive(c, word, &element)) {
    add(c, literal(c, word));
    return;
  }
  Element *part = c->open.len ? &c->elements.data[vec_last(&c->open)] : NULL;
  if (part && part->kind == ELEMENT_OPTIONAL && (marked || !part->anchor)) {
    part->anchor = (uint8_t)c->elements.len;
    if (element.kind == ELEMENT_PROP &&
        c->spec->props[element.member.index].constraint->kind == ATTR_UNIT + 1) {
      element.kind = ELEMENT_UNIT;
      add(c, element);
      return;
    }
  }
  element.after_space = c->wants_space || !c->after_punctuation;
  c->wants_space = true;
  c->after_punctuation = false;
  add(c, element);
}

static void open_part(Compiler *c, ElementKind kind) {
  vec_push(&c->spec->ctx->scratch, &c->open, c->elements.len);
  add(c, (Element){kind});
}

static void close_part(Compiler *c, uint32_t target) {
  if (!c->open.len) bad_declaration(c->spec->info->name, "unbalanced", str("]]"));
  Element *part = &c->elements.data[vec_pop(&c->open)];
  if (part->kind == ELEMENT_OPTIONAL && !part->anchor)
    bad_declaration(c->spec->info->name, "no anchor in", str("[["));
  part->target = (uint8_t)target;
}

static void add_word(Compiler *c, Str word) {
  if (str_is(word, "[[")) {
    open_part(c, ELEMENT_OPTIONAL);
  } else if (str_is(word, "||")) {
    close_part(c, c->elements.len + 1);
    open_part(c, ELEMENT_SKIP);
  } else if (str_is(word, "]]")) {
    close_part(c, c->elements.len);
  } else if (str_is(word, "~") || str_is(word, "_")) {
    c->wants_space = false;
    c->after_punctuation = word.data[0] == '~';
    if (word.data[0] == '_') add(c, (Element){ELEMENT_SPACE, .after_space = true});
  } else if (str_is(word, "attrs") || str_is(word, "keyword-attrs")) {
    add(c, (Element){word.data[0] == 'a' ? ELEMENT_ATTRS : ELEMENT_KEYWORD_ATTRS});
    c->after_punctuation = false;
  } else if (word.len) {
    add_element(c, word);
  }
}

const Syntax *compile_syntax(const OpSpec *spec) {
  Compiler c = {spec, .wants_space = true};
  for (Str rest = str(spec->info->syntax); rest.len;) add_word(&c, str_split(&rest, ' '));
  if (c.open.len) bad_declaration(spec->info->name, "unbalanced", str("[["));
  add(&c, (Element){ELEMENT_END});
  Arena *arena = &spec->ctx->arena;
  c.head.elements = arena_copy(arena, c.elements.data, c.elements.len * sizeof(Element));
  const Syntax *syntax = arena_copy(arena, &c.head, sizeof c.head);
  /* Two workers may both get here, with equal results. */
  STORE_SHARED(((OpSpec *)spec)->syntax, syntax);
  return syntax;
}
