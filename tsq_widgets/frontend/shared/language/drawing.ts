// Views hold sums as English writes them, so that they can be sent back. They are rewritten as they are drawn.
import { options } from "preact";
import { language } from "./language";
import { asDrawn } from "./notation";

const AS_TYPED = /^(code|style|textarea|bdi|mark)$/;

const local = (child: unknown): unknown =>
  Array.isArray(child) ? child.map(local) : typeof child === "string" ? asDrawn(child) : child;

options.vnode = ({ type, props }) => {
  if (language.code === "en" || typeof type !== "string" || AS_TYPED.test(type)) return;
  const { children } = props;
  const isText = Array.isArray(children) && children.every((each) => /string|number/.test(typeof each));
  if (children) props.children = local(isText ? children.join("") : children) as typeof children;
};
