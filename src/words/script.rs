//! The messages of `english/script.ftl`, in a form that the browser can say.
